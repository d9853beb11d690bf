//go:build !unix && !windows

package subprocess

import (
	"errors"
	"os"
	"os/exec"
	"time"
)

func listTerminationSignals() []os.Signal { return []os.Signal{os.Interrupt} }

func configureProcess() (hasJudgeStack bool) { return false }

func setStackLimit(int64) int64 { return 0 }

// processGroup is unsupported on the remaining platforms, WebAssembly among them.
type processGroup struct{}

func newProcessGroup(*exec.Cmd) (processGroup, error) { return processGroup{}, errors.ErrUnsupported }

func (processGroup) start() error                 { return errors.ErrUnsupported }
func (processGroup) kill()                        {}
func (processGroup) waitForLeaderExit() exitUsage { return exitUsage{} }
func (processGroup) readMemory() int64            { return 0 }
func (processGroup) readFinalMemory() int64       { return 0 }
func (processGroup) close()                       {}
func (processGroup) readCPUTime() time.Duration   { return 0 }

func (processGroup) isRunnable() bool { return false }
