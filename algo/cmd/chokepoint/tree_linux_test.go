package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// openPseudoterminal returns the controlling end of a new pseudoterminal, and the end that a command writes to.
func openPseudoterminal(t *testing.T) (controller, terminal *os.File) {
	t.Helper()
	controller, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { _ = controller.Close() })
	number, err := unix.IoctlGetUint32(int(controller.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(controller.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err == nil {
		terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = terminal.Close() })
	return controller, terminal
}

func TestTreeIsAlignedOnTerminal(t *testing.T) {
	controller, terminal := openPseudoterminal(t)
	if status := run([]string{"tree"}, &console{stdin: strings.NewReader("a -> b"), stdout: terminal, stderr: io.Discard}); status != 0 {
		t.Fatalf("status %d", status)
	}
	if line, err := bufio.NewReader(controller).ReadString('\r'); line != "cuts off  vertex  dominator\r" {
		t.Errorf("got %q, %v", line, err)
	}
}
