package network

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
)

const (
	apiTimeout  = 10 * time.Second
	maxAPIReply = 1 << 20
)

// Ask gets a path of the aggregator's API.
func (n *Network) Ask(ctx context.Context, path string, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, apiTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, n.APIURL+path, nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("GET %s: HTTP %d", request.URL, response.StatusCode)
	}
	return json.UnmarshalRead(io.LimitReader(response.Body, maxAPIReply), reply)
}
