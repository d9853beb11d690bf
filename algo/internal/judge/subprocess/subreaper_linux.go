package subprocess

import (
	"os"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
)

// reaper kills descendants that leave their program's process group. Linux reparents them to this
// process when their parents exit. PR_SET_CHILD_SUBREAPER is process-wide, so this state is too.
var reaper subreaper

type subreaper struct {
	sync.Mutex
	runningCount    int   // programs that have not been waited for
	preexistingPIDs []int // children that this process had before any program
}

func (s *subreaper) enable() {
	s.Lock()
	defer s.Unlock()
	if s.runningCount == 0 {
		s.preexistingPIDs = listChildrenInOtherGroups()
	}
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
}

func (s *subreaper) beginRun() {
	s.Lock()
	defer s.Unlock()
	s.runningCount++
}

// endRun decrements runningCount; at 0, it kills and reaps orphaned descendants. Before that, a running program may own one.
func (s *subreaper) endRun() {
	s.Lock()
	defer s.Unlock()
	s.runningCount--
	// Killing an orphan reparents its children to this process, so repeat.
	for more := s.runningCount == 0; more; {
		more = s.killOrphans()
	}
}

func (s *subreaper) killOrphans() (killedAny bool) {
	for _, pid := range listChildrenInOtherGroups() {
		if !slices.Contains(s.preexistingPIDs, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
			_, _ = unix.Wait4(pid, nil, 0, nil)
			killedAny = true
		}
	}
	return killedAny
}

// listChildrenInOtherGroups excludes this process's own group, which may contain the reader of its output pipe.
func listChildrenInOtherGroups() (children []int) {
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) != nil {
		return nil // no children: the common case
	}
	self, ownGroup := os.Getpid(), unix.Getpgrp()
	for _, p := range listProcesses() {
		if p.parentPID == self && p.groupID != ownGroup {
			children = append(children, p.pid)
		}
	}
	return children
}
