package source

import (
	"math"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json"
)

// Grafana is a Prometheus data source behind Grafana's /api/ds/query.
type Grafana struct {
	Server `json:",inline"`
	// Datasource is the data source's UID.
	Datasource string `json:"datasource"`
}

const refID = "A"

func (g *Grafana) request(query string) (path, contentType string, body []byte, err error) {
	body, err = json.Marshal(map[string]any{
		"from": "now-5m", "to": "now",
		"queries": []any{map[string]any{
			"refId": refID, "datasource": map[string]string{"uid": g.Datasource}, "expr": query, "instant": true, "range": false,
		}},
	})
	return "/api/ds/query", "application/json", body, err
}

// frame is a table by columns. An instant query gives one frame for each series, of a time and a number.
type frame struct {
	Schema struct {
		Meta struct {
			Notices []struct {
				Severity string `json:"severity"`
			} `json:"notices"`
		} `json:"meta"`
		Fields []struct {
			Type   string            `json:"type"`
			Labels map[string]string `json:"labels"`
		} `json:"fields"`
	} `json:"schema"`
	Data struct {
		// A value that JSON cannot hold is null here, and its row is listed in the column's entities.
		Values   [][]*float64 `json:"values"`
		Entities []struct {
			Inf    []int `json:"Inf"`
			NegInf []int `json:"NegInf"`
		} `json:"entities"`
	} `json:"data"`
}

// decode looks at the query's own result, whose failure Grafana may report inside a 200, a 207 or a 400.
func (*Grafana) decode(code int, body []byte) (series []Series, _ error) {
	var reply struct {
		Results map[string]*struct {
			Error  string  `json:"error"`
			Status int     `json:"status"`
			Frames []frame `json:"frames"`
		} `json:"results"`
	}
	err := json.Unmarshal(body, &reply)
	result := reply.Results[refID]
	switch {
	case code != http.StatusOK || (result != nil && (result.Error != "" || result.Status >= http.StatusMultipleChoices)):
		return nil, errFailed
	case err != nil || result == nil:
		return nil, errMalformed
	}

	for _, f := range result.Frames {
		for _, notice := range f.Schema.Meta.Notices {
			if notice.Severity == "warning" || notice.Severity == "error" {
				return nil, errPartial
			}
		}
		fields, columns := f.Schema.Fields, f.Data.Values
		if len(fields) == 0 {
			continue // an empty result is one frame with no field
		}
		if len(fields) != 2 || fields[1].Type != "number" || len(columns) != 2 || len(columns[1]) != 1 {
			return nil, errMalformed
		}
		value := math.NaN()
		switch entities := f.Data.Entities; {
		case columns[1][0] != nil:
			value = *columns[1][0]
		case len(entities) == 2 && slices.Contains(entities[1].Inf, 0):
			value = math.Inf(1)
		case len(entities) == 2 && slices.Contains(entities[1].NegInf, 0):
			value = math.Inf(-1)
		}
		series = append(series, Series{fields[1].Labels, value})
	}
	return series, nil
}
