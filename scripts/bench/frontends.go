package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"
)

// measurements maps a metric's name to its value, as returned by a task in web/bench/tasks.
type measurements map[string]float64

// frontends holds the front ends that need a server or a browser.
type frontends struct {
	siteURL, singleFileURL, edgeURL string
	taskEncoder                     *json.Encoder
	resultDecoder                   *json.Decoder
	cleanups                        []func()
}

func startFrontends() *frontends {
	server := httptest.NewServer(http.FileServer(http.Dir("dist/site")))
	f := &frontends{
		siteURL:       server.URL + "/",
		singleFileURL: "file://" + resolvePath("dist/chokepoint.html"),
		cleanups:      []func(){server.Close},
	}
	stdin, stdout := f.startNode("web/bench/driver.js")
	f.taskEncoder, f.resultDecoder = json.NewEncoder(stdin), json.NewDecoder(stdout)
	return f
}

func (f *frontends) startNode(args ...string) (io.Writer, io.Reader) {
	node := exec.Command("node", args...)
	stdin, stdout := mustGet(node.StdinPipe()), mustGet(node.StdoutPipe())
	node.Stderr = os.Stderr
	must(node.Start())
	f.cleanups = append(f.cleanups, func() {
		_ = node.Process.Signal(os.Interrupt) // fails if the process has already exited
		_ = stdin.Close()
		_ = node.Wait()
	})
	return stdin, stdout
}

func (f *frontends) close() {
	for _, cleanup := range f.cleanups {
		cleanup()
	}
}

func resolvePath(path string) string { return mustGet(filepath.Abs(path)) }

// The milliseconds between the sample's answers and the start of a task.
const (
	warmIdleMs = 1500
	coldIdleMs = 0
)

// measurePage loads pageURL in a new browser, and runs the named task from web/bench/tasks on the warm page.
func (f *frontends) measurePage(pageURL, task string, in input) measurements {
	return f.measurePageAfter(warmIdleMs, pageURL, task, in)
}

func (f *frontends) measurePageAfter(idleMs int, pageURL, task string, in input) (result measurements) {
	must(f.taskEncoder.Encode(map[string]any{
		"task": task, "url": pageURL + "#" + in.mode, "idleMs": idleMs,
		"inputPath": resolvePath(in.path), "answersPath": resolvePath(in.answersPath), "options": in.options,
	}))
	must(f.resultDecoder.Decode(&result))
	return result
}

// measurePageRun returns the page's `run` measure for the input.
func (f *frontends) measurePageRun(pageURL string, in input) float64 {
	return f.measurePage(pageURL, "solveInput", in)["run"]
}

// measureEdgeAPI returns a table cell: the median request duration, or a label if the status is 413.
func (f *frontends) measureEdgeAPI(in input) any {
	if f.edgeURL == "" {
		_, stdout := f.startNode("wasm/edge/serve.js", "0")
		f.edgeURL = regexp.MustCompile(`http://[\d.:]+`).FindString(mustGet(bufio.NewReader(stdout).ReadString('\n')))
	}
	body, isTooLarge := readFile(in.path), false
	duration := sampleMedian(func() float64 {
		start := time.Now()
		response := mustGet(http.Post(f.edgeURL+"/api/solve/"+in.mode, "text/plain", bytes.NewReader(body)))
		answers := mustGet(io.ReadAll(response.Body))
		elapsed := getElapsedMs(start)
		must(response.Body.Close())
		isTooLarge = response.StatusCode == http.StatusRequestEntityTooLarge
		if !isTooLarge && !bytes.Equal(answers, readFile(in.answersPath)) {
			panic("edge API response (" + response.Status + ") differs from " + in.answersPath)
		}
		return elapsed
	})
	if isTooLarge {
		return "over its limits"
	}
	return duration
}
