package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
)

func TestChineseMessages(t *testing.T) {
	checkCommandCases(t, []commandCase{
		{"--lang zh --help", "", 0, "用法：chokepoint …选项：…命令：…可查看某个命令的详细说明。\n", ""},
		{"solve --lang=zh --help", "", 0, "用法：chokepoint solve …参数：…选项：…", ""},
		{"explain roads roads.txt --query 2 --lang zh", "", 0, "询问 2（…）：答案是 1\n封闭 …", ""},
		{"solve roads --lang zh", "2 1 1\n1 x\n", 2, "", "<stdin>:2:3: …道路 1/1…"},
		{"solve roads missing.txt --lang zh", "", 2, "", "missing.txt: 文件或目录不存在\n"},
		{"solve roads --lang zh --timing", "", 2, "", `chokepoint: 未知的选项 --timing，是不是想写 "--timings"？…`},
		{"solve roads --lang zh --frobnicate", "", 2, "", "chokepoint: 未知的选项 --frobnicate（…"},
		{"solv --lang zh", "", 2, "", "chokepoint: 无法识别参数 solv，是不是想写…"},
		{"solve roads a b --lang zh", "", 2, "", "chokepoint: 无法识别参数 b（…"},
		{"--lang zh", "", 2, "", "chokepoint: 缺少命令…"},
		{"solve --lang zh", "", 2, "", `chokepoint: 缺少参数 "<problem>"…`},
		{"explain roads --lang zh --json --dot", "", 2, "", "chokepoint: --…不能同时使用…"},
		{"explain roads --lang zh --query", "", 2, "", "chokepoint: --query 缺少值…"},
		{"explain roads --lang zh --query x", "", 2, "", `chokepoint: --query 的值 "x" 不合法…`},
		{"stress roads --lang zh --for x", "", 2, "", `chokepoint: --for 的值 "x" 不合法…`},
		{"stress roads --lang zh -- ./missing", "", 2, "", `…无法运行 "./missing"：文件或目录不存在…`},
		{"solve roads --lang fr", "", 2, "", `chokepoint: unknown language "fr"…`},
	})
}

func TestOutputForScriptsIgnoresLanguage(t *testing.T) {
	enterFixtureDirectory(t)
	if err := os.Mkdir("tests", 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("tests/01.in", []byte(roadsInput), 0o666); err != nil {
		t.Fatal(err)
	}
	measurements := regexp.MustCompile(`,\d+,\d+\.\d,`)
	verdictsAndKeys := regexp.MustCompile(`"verdict": ?"[^"]*"|"\w+":`)
	keepAll := func(text string) string { return text }
	for line, normalize := range map[string]func(string) string{
		"solve roads roads.txt":                   keepAll,
		"generate sabotage --size tiny":           keepAll,
		"tree roads.txt":                          keepAll,
		"tree roads.txt --edges":                  keepAll,
		"tree roads.txt --json":                   keepAll,
		"judge roads --tests tests --csv -- cat":  func(text string) string { return measurements.ReplaceAllString(text, ",") },
		"judge roads --tests tests --json -- cat": func(text string) string { return strings.Join(verdictsAndKeys.FindAllString(text, -1), "") },
	} {
		expectedStatus, expected, _ := runCommandLine(line, nil)
		status, actual, _ := runCommandLine("--lang zh "+line, nil)
		if status != expectedStatus || expected == "" || normalize(actual) != normalize(expected) {
			t.Errorf("%s: status %d and %q, expected %d and %q", line, status, actual, expectedStatus, expected)
		}
	}
}

func TestTableAlignsWideCharacters(t *testing.T) {
	var out strings.Builder
	(&console{stdout: &out}).printTable("lr", [][]string{{"结果", "得分"}, {"运行时错误", "0"}, {"a.cpp", "100"}})
	for line := range strings.Lines(out.String()) {
		if width := diagnostic.DisplayWidth(strings.TrimSpace(line)); width != 16 {
			t.Errorf("%q has width %d, expected 16", line, width)
		}
	}
}
