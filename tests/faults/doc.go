// Package faults runs the built binary's nodes as processes, on Linux, and breaks what they stand on.
package faults
