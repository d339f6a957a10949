// Package docs holds the manual, so that the game can show it.
package docs

import "embed"

// Pages is the manual's Markdown, by its paths under docs/.
//
//go:embed *.md */*.md
var Pages embed.FS
