package source

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/go-json-experiment/json"
)

// prometheus speaks the HTTP API of Prometheus, which Thanos, Mimir and VictoriaMetrics have too.
type prometheus struct{}

func (prometheus) request(query string) (path, contentType string, body []byte, err error) {
	return "/api/v1/query", "application/x-www-form-urlencoded", []byte(url.Values{"query": {query}}.Encode()), nil
}

func (prometheus) decode(code int, body []byte) ([]Series, error) {
	var reply struct {
		Status    string   `json:"status"`
		Warnings  []string `json:"warnings"`
		IsPartial bool     `json:"isPartial"` // VictoriaMetrics's warning
		Data      struct {
			ResultType string `json:"resultType"`
			Result     []struct {
				Metric map[string]string `json:"metric"`
				Value  [2]any            `json:"value"` // the time of evaluation, and the value as text
			} `json:"result"`
		} `json:"data"`
	}
	switch err := json.Unmarshal(body, &reply); {
	case code != http.StatusOK || reply.Status == "error":
		return nil, errFailed
	case err != nil || reply.Status != "success" || reply.Data.ResultType != "vector":
		return nil, errMalformed
	case len(reply.Warnings) > 0 || reply.IsPartial:
		return nil, errPartial
	}
	series := make([]Series, len(reply.Data.Result))
	for i, sample := range reply.Data.Result {
		text, _ := sample.Value[1].(string)
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return nil, errMalformed // such as a native histogram
		}
		series[i] = Series{sample.Metric, value}
	}
	return series, nil
}
