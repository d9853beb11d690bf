// Command dist writes the release archives and their checksums. Run it from the
// repository's root, after `make site`.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// platform is a GOOS and a GOARCH.
type platform struct{ goos, goarch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	outputDirectory := flag.String("out", "dist/release", "output directory")
	ldflags := flag.String("ldflags", "", "flags for the Go linker")
	hostOnly := flag.Bool("host", false, "build the command line for this machine only")
	flag.Parse()
	if *hostOnly {
		platforms = []platform{{runtime.GOOS, runtime.GOARCH}}
	}
	if err := writeRelease(*outputDirectory, *ldflags); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func writeRelease(outputDirectory, ldflags string) error {
	archives, err := buildArchives(ldflags)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(outputDirectory, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, a := range archives {
		name, data, err := a.encode()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(outputDirectory, name), data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%5.1f MB  %s\n", float64(len(data))/1e6, filepath.Join(outputDirectory, name))
	}
	return os.WriteFile(filepath.Join(outputDirectory, "SHA256SUMS"), []byte(checksums.String()), 0o644)
}

// buildArchives returns the site's archive, and one of the command line for each platform.
func buildArchives(ldflags string) ([]archive, error) {
	site, err := readTree(os.DirFS("dist/site"))
	if err != nil {
		return nil, err
	}
	readme, err := readFile("README.md", 0o644)
	if err != nil {
		return nil, err
	}
	notices, err := readFile("dist/site/notices.txt", 0o644)
	if err != nil {
		return nil, err
	}
	license, err := readFile("LICENSE", 0o644)
	if err != nil {
		return nil, err
	}
	archives := []archive{{directory: "chokepoint-site", isZip: true, files: append(site, readme, license)}}
	for _, p := range platforms {
		executable, err := p.buildExecutable(ldflags)
		if err != nil {
			return nil, err
		}
		archives = append(archives, archive{
			directory: "chokepoint-" + p.goos + "-" + p.goarch,
			isZip:     p.goos == "windows",
			files:     []file{executable, readme, license, notices},
		})
	}
	return archives, nil
}

func (p platform) buildExecutable(ldflags string) (file, error) {
	directory, err := os.MkdirTemp("", "chokepoint-dist")
	if err != nil {
		return file{}, err
	}
	defer func() { _ = os.RemoveAll(directory) }()

	executable := filepath.Join(directory, "chokepoint")
	if p.goos == "windows" {
		executable += ".exe"
	}
	command := exec.Command("go", "build", "-trimpath", "-ldflags", ldflags, "-o", executable, "./algo/cmd/chokepoint")
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.goos, "GOARCH="+p.goarch)
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return file{}, fmt.Errorf("building for %s/%s: %w", p.goos, p.goarch, err)
	}
	return readFile(executable, 0o755)
}

func readFile(path string, mode fs.FileMode) (file, error) {
	data, err := os.ReadFile(path)
	return file{filepath.Base(path), mode, data}, err
}

func readTree(tree fs.FS) (files []file, err error) {
	err = fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, path)
		files = append(files, file{path, 0o644, data})
		return err
	})
	return files, err
}
