package contest

import (
	"cmp"
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/problem"
)

func (r *reader) readEvents() error {
	in := r.Input
	in.QueryEndOffsets = make([]int32, r.capacity(r.size.Q, len(" 0")))
	for first := 0; first < len(in.QueryEndOffsets); first += graph.ChunkSize {
		r.queryCheckpoints = append(r.queryCheckpoints, r.Offset)
		r.timer.Progress(r.Offset, len(r.Text))
		end := min(first+graph.ChunkSize, len(in.QueryEndOffsets))
		if err := r.readEventRange(first, end); err != nil {
			return err
		}
		r.reportPrefix(end)
	}
	return nil
}

// estimateReportCount assumes reports of average width, and shorter ones make the slice grow. In a long text, where
// growing would double the peak memory, it returns an upper bound.
func (r *reader) estimateReportCount() int {
	const minBytesToCount = 64 << 20
	switch rest := r.Text[r.Offset:]; {
	case len(rest) < minBytesToCount:
		return r.capacity(len(r.Text), 2*scan.DigitCount(r.size.N/2)+1)
	case r.Signed:
		return scan.CountNumbers(rest)
	default:
		return scan.CountNumbers(rest) / 2
	}
}

// readEventRange reads the events up to end on the fast path, with one slow-path step wherever that stops.
func (r *reader) readEventRange(event, end int) (err error) {
	in := r.Input
	for event < end && err == nil {
		filled, listCount := len(in.Pairs), 0
		if !r.Signed {
			filled, listCount = r.ReadLists(in.Pairs[:cap(in.Pairs)], filled, filled, in.QueryEndOffsets[event:end], r.size.N)
		}
		if listCount == 0 {
			err = r.readEventSlow(event)
			event++
			continue
		}
		event += listCount
		in.Pairs = in.Pairs[:in.QueryEndOffsets[event-1]]
		reports := in.Query(event - 1)
		err = r.finishReports(reports, filled-in.QueryStart(event-1), event-1, len(reports))
	}
	return err
}

func (r *reader) readEventSlow(event int) error {
	count, err := r.readReportCount(event)
	if err != nil {
		return err
	}
	in, k, minReportBytes := r.Input, count.Value, len(" 1 1")
	if r.Signed {
		minReportBytes = len(" 1")
	}
	// If the capacity is below the declared count, reading fails at the end of the text before the slice is full.
	start, length := len(in.Pairs), r.capacity(k, minReportBytes)
	limit := cmp.Or(r.limits.TotalReports, len(r.Text))
	if start+length > limit {
		return diagnostic.New(diagnostic.CodeLimitExceeded, "contest.totalReportLimit", diagnostic.Integer(event+1), diagnostic.Count(limit)).
			WithSpan(scan.NewSpan(r.Text, count.Range))
	}
	if in.Pairs == nil { // allocated only now, so that a first event over the limit takes no memory
		in.Pairs = make([]graph.Edge, 0, min(r.estimateReportCount(), limit))
	}
	in.Pairs = slices.Grow(in.Pairs, length)
	in.Pairs = in.Pairs[: start+length : min(cap(in.Pairs), limit)] // the fast path fills the capacity
	in.QueryEndOffsets[event] = int32(len(in.Pairs))
	reports := in.Pairs[start:]
	if r.Signed {
		return r.readSignedReports(reports, event, k)
	}
	return r.finishReports(reports, r.ReadPairs(reports, r.size.N), event, k)
}

func (r *reader) readReportCount(event int) (scan.Token, error) {
	t := r.Next()
	switch {
	case t.Kind == scan.KindEnd:
		return t, r.newMissingItemError(problem.ItemRef{Section: problem.SectionQueries, Index: event})
	case t.Kind == scan.KindWord || t.Value < 0:
		return t, r.newUnexpectedTokenError(t, diagnostic.NewMessage("contest.reportCount", diagnostic.Integer(event+1)))
	case t.Value >= scan.MaxValue:
		return t, r.newSyntaxError(t.Range, "contest.reportCountOverflow", r.formatNumber(t), diagnostic.Integer(event+1))
	case !t.StartsLine && !r.isOneLine:
		return t, r.newSyntaxError(t.Range, "contest.eventStartsMidLine", diagnostic.Integer(event+1), r.formatNumber(t)).WithNote("contest.noteMissingLine")
	}
	return t, nil
}

// finishReports reads the reports of an event from the one that the fast path stopped at.
func (r *reader) finishReports(reports []graph.Edge, i, event, k int) (err error) {
	r.reportCount = k
	for i < len(reports) {
		if reports[i], err = r.readPairSlow(problem.ItemRef{Section: problem.SectionQueries, Index: event, Pair: i + 1}); err != nil {
			return err
		}
		i++
		i += r.ReadPairs(reports[i:], r.size.N)
	}
	return nil
}

func (r *reader) readSignedReports(reports []graph.Edge, event, k int) error {
	r.reportCount = k
	for i := range reports {
		t := r.Next()
		at := problem.ItemRef{Section: problem.SectionQueries, Index: event, Pair: i + 1}
		number := max(t.Value, -t.Value)
		switch {
		case t.Kind == scan.KindEnd:
			return r.newMissingItemError(at)
		case t.Kind == scan.KindWord:
			return r.newUnexpectedTokenError(t, r.describeItem(at))
		case number < 1 || number > r.size.M:
			return r.newSyntaxError(t.Range, "contest.channelOutOfRange", r.describeItem(at), diagnostic.Integer(r.size.M), r.formatNumber(t))
		}
		if reports[i] = r.Input.Edges[number-1]; t.Value < 0 {
			reports[i] = reports[i].Reversed()
		}
	}
	return nil
}
