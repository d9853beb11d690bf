//go:build !core

package diagnostic

import (
	"errors"
	"io/fs"
	"os/exec"
	"syscall"
)

// FromSystemError is like [FromError], but gives the operating system's common errors a catalog message.
func FromSystemError(err error) *Diagnostic {
	for target, id := range map[error]MessageID{
		fs.ErrNotExist:   "cli.fileNotFound",
		fs.ErrPermission: "cli.permissionDenied",
		exec.ErrNotFound: "cli.programNotFound",
		syscall.EISDIR:   "cli.isDirectory",
		syscall.ENOSPC:   "cli.diskFull",
	} {
		if errors.Is(err, target) {
			return New(CodeSystem, id)
		}
	}
	return FromError(err)
}
