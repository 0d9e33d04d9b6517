// Package bench measures Autonome beside its peers. `make bench` runs it, and docs/performance.md has the results.
package bench
