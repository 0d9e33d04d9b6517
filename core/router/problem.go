package router

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Problem is a router's refusal, in the form of RFC 9457.
type Problem struct {
	Status int    `json:"status"`
	Code   string `json:"code,omitzero"`
	Detail string `json:"detail"`
	// Errors names the fields of a request that does not fit the schema.
	Errors []struct {
		Location string `json:"location"`
		Message  string `json:"message"`
	} `json:"errors,omitempty"`
	RetryAfter time.Duration `json:"-"`
}

// Refuse returns a problem.
func Refuse(status int, code, format string, args ...any) *Problem {
	return &Problem{Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// For says when to try again.
func (p *Problem) For(wait time.Duration) *Problem {
	p.RetryAfter = wait
	return p
}

func (p *Problem) Error() string {
	text := p.Detail
	for _, e := range p.Errors {
		text += "; " + strings.TrimPrefix(e.Location, "body.") + ": " + e.Message
	}
	return text
}

// GetStatus returns the reply's code.
func (p *Problem) GetStatus() int { return p.Status }

// GetHeaders returns the reply's headers.
func (p *Problem) GetHeaders() http.Header {
	header := http.Header{}
	if p.RetryAfter > 0 {
		header.Set("Retry-After", strconv.FormatInt(int64((p.RetryAfter+time.Second-1)/time.Second), 10))
	}
	if p.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

// ContentType returns the reply's.
func (*Problem) ContentType(string) string { return "application/problem+json" }
