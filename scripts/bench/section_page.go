package main

func init() { registerSection(section{name: "page", order: 60, run: benchmarkPage}) }

// formatLongestTask accounts for the Long Tasks API, which reports only tasks of 50 ms or more.
func formatLongestTask(result measurements) string {
	if result["longestTask"] == 0 {
		return "under 50"
	}
	return formatNumber(result["longestTask"])
}

func benchmarkPage(f *frontends) {
	printTableHeader("The page's main thread", "action", "MB", "run", "longest task")
	for _, action := range []struct {
		label, task string
		size        inputSize
	}{
		{"paste 35,000 lines into the editor", "pasteInput", inputSize{10_000, 15_000, 20_000}},
		{"paste a million lines", "pasteInput", roads.contest.scale(4)},
		{"open 10,000,000 queries", "openInput", inputSize{100_000, 150_000, 10_000_000}},
	} {
		in := generateInput(roads, "random", action.size)
		result := f.measurePage(f.siteURL, action.task, in)
		printRow(action.label, in.getMegabytes(), result["run"], formatLongestTask(result))
	}

	printTableHeader("The page's memory in MB, over fifty runs", "input MB", "10", "20", "30", "40", "50")
	for _, factor := range []int{1, 5} {
		in := generateInput(roads, "random", roads.contest.scale(factor))
		result := f.measurePage(f.siteURL, "reopenInput", in)
		printRow(in.getMegabytes(), result["10"], result["20"], result["30"], result["40"], result["50"])
	}
}
