// Package web holds the pages, as they were built from src by go generate.
package web

//go:generate node build.mjs

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

//go:embed dist
var files embed.FS

// Nothing comes from another origin, no text can become markup, and no other page can frame ours to steer a click.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Page is one of them. Its links are all relative, so a proxy may serve it under any path.
type Page string

// The aggregator's page, and the router's.
const (
	Dashboard Page = "dashboard"
	Router    Page = "router"
)

// Route serves the page at the root of a mux.
func (p Page) Route(mux *http.ServeMux) {
	name := string(p)
	for path, file := range map[string]string{"{$}": name + ".html", "page.js": name + ".js", "page.css": "page.css", "icon.svg": "icon.svg"} {
		content, err := files.ReadFile("dist/" + file)
		if err != nil {
			panic(err) // it is embedded
		}
		tag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content))
		mux.Handle("GET /"+path, gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			for key, value := range map[string]string{
				"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Cache-Control": "no-cache", "ETag": tag,
			} {
				w.Header().Set(key, value)
			}
			http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(content))
		})))
	}
}
