package exports

import "chokepoint/algo/app"

// The envelopes of the ranking's exports.
type (
	RankingRowsRequest struct {
		Session   int              `js:"session"`
		Query     app.RankingQuery `js:"query"`
		Selection app.Selection    `js:"selection"`
		First     int              `js:"first"`
		Count     int              `js:"count"`
	}
	ChartRequest struct {
		Session    int   `js:"session"`
		Top        int32 `js:"top"`
		LevelCount int   `js:"levelCount"`
	}
	ReportRequest struct {
		Session   int           `js:"session"`
		View      string        `js:"view"`
		Selection app.Selection `js:"selection"`
		AsJSON    bool          `js:"asJSON"`
		Position  int           `js:"position"`
	}
)

func (r RankingRowsRequest) sessionHandle() int { return r.Session }
func (r ChartRequest) sessionHandle() int       { return r.Session }
func (r ReportRequest) sessionHandle() int      { return r.Session }

func (store *sessionStore) listRankingExports() []Export {
	return []Export{
		newSessionExport(store, "listRankingRows", func(s *app.Session, r RankingRowsRequest, _ *Call) (app.RankingPage, error) {
			return s.ListRankingRows(r.Query, r.Selection, r.First, r.Count), nil
		}),
		newSessionExport(store, "buildChart", func(s *app.Session, r ChartRequest, _ *Call) (app.Chart, error) {
			return s.BuildChart(r.Top, r.LevelCount), nil
		}),
		newSessionExport(store, "describeRemoval", func(s *app.Session, r SelectionRequest, _ *Call) (app.RemovalInfo, error) {
			return s.DescribeRemoval(r.Selection), nil
		}),
		// It responds with a chunk as bytes, and with the position of the next.
		newSessionExport(store, "readReport", func(s *app.Session, r ReportRequest, call *Call) (next int, _ error) {
			call.Output, next = s.ReadReport(r.View, r.Selection, r.AsJSON, r.Position)
			return next, nil
		}),
	}
}
