package source

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/prometheus/prometheus/promql/parser"

	"github.com/autonome-avs/autonome/core/config"
)

// maxReply is the size of the largest answer to a query, in bytes: some 100,000 series.
const maxReply = 32 << 20

// Why a query has no answer. These go into status documents, so they say nothing about the server.
var (
	ErrNotAllowed  = errors.New("the query is not on the source's allow-list")
	ErrUnreachable = errors.New("the source does not answer")
	errRefused     = errors.New("the source refuses our credential")
	errRateLimited = errors.New("the source limits our rate")
	errFailed      = errors.New("the source could not run the query")
	errPartial     = errors.New("the source answered only in part")
	errMalformed   = errors.New("the source's answer is malformed or too large")
)

// Server is a server that answers PromQL, and the queries that probes may ask it.
type Server struct {
	URL          string   `json:"url"`
	TokenFile    string   `json:"token_file"`
	Username     string   `json:"username"`
	PasswordFile string   `json:"password_file"`
	CAFile       string   `json:"ca_file"`
	Queries      []string `json:"queries"`
}

// Series is one result of an instant query.
type Series struct {
	Labels map[string]string
	Value  float64
}

// dialect is how one kind of server is asked.
type dialect interface {
	request(query string) (path, contentType string, body []byte, err error)
	// decode gets any reply that is not about credentials or rates.
	decode(code int, body []byte) ([]Series, error)
}

// Metrics is an opened Server.
type Metrics struct {
	server  Server
	dialect dialect
	client  *http.Client
	log     *slog.Logger
	allowed []string // in the form of Query.Text
}

// Query is a valid instant query.
type Query struct {
	// Text is the same however the query was spaced.
	Text string
	// Ages has a query for each series selector in it, which gives the seconds since each series' last sample. The
	// query's own result cannot tell: it carries the time of evaluation.
	Ages []string
}

// ParseQuery refuses what is not PromQL for an instant vector that reads some series.
func ParseQuery(text string) (Query, error) {
	expr, err := parser.NewParser(parser.Options{}).ParseExpr(text)
	if err != nil {
		return Query{}, fmt.Errorf("is not PromQL: %w", err)
	}
	query := Query{Text: expr.String()}
	for _, matchers := range parser.ExtractSelectors(expr) {
		age := fmt.Sprintf("time() - timestamp(%s)", &parser.VectorSelector{LabelMatchers: matchers})
		if !slices.Contains(query.Ages, age) {
			query.Ages = append(query.Ages, age)
		}
	}
	if expr.Type() != parser.ValueTypeVector || len(query.Ages) == 0 {
		return Query{}, errors.New("must read some series and give an instant vector")
	}
	return query, nil
}

func (s *Server) resolve(file string) { config.Resolve(file, &s.TokenFile, &s.PasswordFile, &s.CAFile) }

func (s *Server) open(d dialect, log *slog.Logger) (*Metrics, error) {
	switch u, err := url.Parse(s.URL); {
	case err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") || u.User != nil || u.RawQuery != "":
		return nil, errors.New("url: must be an http or https URL, with no credentials and no query")
	case s.TokenFile != "" && s.Username != "", (s.Username == "") != (s.PasswordFile == ""):
		return nil, errors.New("token_file: give it alone, or else username and password_file")
	case len(s.Queries) == 0:
		return nil, errors.New("queries: must list at least one")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	m := &Metrics{server: *s, dialect: d, log: log, client: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	for i, text := range s.Queries {
		query, err := ParseQuery(text)
		if err != nil {
			return nil, fmt.Errorf("queries[%d]: %w", i, err)
		}
		m.allowed = append(m.allowed, query.Text)
	}
	if s.CAFile != "" {
		pem, err := config.ReadText(s.CAFile)
		if err != nil {
			return nil, fmt.Errorf("ca_file: %w", err)
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool(), MinVersion: tls.VersionTLS12}
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(pem) {
			return nil, errors.New("ca_file: holds no PEM certificate")
		}
	}
	return m, m.authorize(&http.Request{Header: http.Header{}})
}

// authorize reads the credential for each request, so that it can be rotated.
func (m *Metrics) authorize(request *http.Request) error {
	if m.server.TokenFile != "" {
		token, err := config.ReadSecret(m.server.TokenFile)
		if err != nil {
			return fmt.Errorf("token_file: %w", err)
		}
		request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(token))
	}
	if m.server.Username != "" {
		password, err := config.ReadSecret(m.server.PasswordFile)
		if err != nil {
			return fmt.Errorf("password_file: %w", err)
		}
		request.SetBasicAuth(m.server.Username, password)
	}
	return nil
}

// Result is a query's answer.
type Result struct {
	Values []Series
	// Ages has the answer to each of the query's Ages.
	Ages [][]Series
}

// Run asks an allowed query. Its errors are fit for a status document; their causes go to the log.
func (m *Metrics) Run(ctx context.Context, query Query) (result Result, err error) {
	if !slices.Contains(m.allowed, query.Text) {
		return result, ErrNotAllowed
	}
	answers := make([][]Series, 1+len(query.Ages))
	for i, text := range append([]string{query.Text}, query.Ages...) {
		var cause error
		if answers[i], err, cause = m.ask(ctx, text); err != nil {
			m.log.Warn(err.Error(), "query", text, "error", cause)
			return result, err
		}
	}
	return Result{answers[0], answers[1:]}, nil
}

func (m *Metrics) ask(ctx context.Context, query string) (_ []Series, public, cause error) {
	path, contentType, body, err := m.dialect.request(query)
	if err != nil {
		return nil, errFailed, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimRight(m.server.URL, "/")+path, bytes.NewReader(body))
	if err != nil {
		return nil, errFailed, err
	}
	// An answer from a cache would call its samples as young as they were then. Grafana has its own word for that.
	request.Header = http.Header{"Content-Type": {contentType}, "Cache-Control": {"no-store"}, "X-Cache-Skip": {"true"}}
	if err := m.authorize(request); err != nil {
		return nil, errRefused, err
	}
	response, err := m.client.Do(request)
	if err != nil {
		return nil, ErrUnreachable, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxReply+1)); err != nil {
		return nil, ErrUnreachable, err
	}

	cause = fmt.Errorf("HTTP %d: %.300s", response.StatusCode, body)
	switch code := response.StatusCode; {
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return nil, errRefused, fmt.Errorf("HTTP %d", code) // the body may repeat the credential
	case code == http.StatusTooManyRequests:
		return nil, errRateLimited, cause
	case len(body) > maxReply:
		return nil, errMalformed, cause
	}
	series, err := m.dialect.decode(response.StatusCode, body)
	return series, err, cause
}
