// Package browser is what the window needs of the web page around it. On a desktop there is none, and
// each function does nothing or does the desktop's equivalent. The page itself is in site.
package browser
