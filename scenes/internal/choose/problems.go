package choose

import (
	"fmt"
	"path/filepath"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/ui"
)

// Problems draws each problem above its line. One that is not in the file of a name says where it is.
func Problems(f *ui.Frame, r *ui.Rect, problems maps.Problems, name string) {
	const mostShown = 100
	file := ""
	for _, p := range problems[:min(len(problems), mostShown)] {
		if p.File != "" && p.File != file && filepath.Base(p.File) != name {
			r.CutTop(12)
			f.Name(r.CutTop(22), filepath.Base(p.File), ui.Large, ui.Ink, ui.Left)
		}
		if file = p.File; p.Line > 1 || p.Source != "" {
			f.Section(r, fmt.Sprintf("Line %d, column %d", p.Line, p.Column))
		}
		colour := ui.Bad
		if p.Warning {
			colour = ui.Gold
		}
		f.Paragraph(r, words.Sentence(p.Message), ui.Body, colour)
		if source := strings.TrimSpace(p.Source); source != "" {
			line := r.CutTop(34).Inset(0, 3)
			f.Fill(line, 4, ui.Space)
			f.Name(line.Inset(10, 0), fmt.Sprintf("%.200s", source), ui.Body, ui.Ink, ui.Left)
		}
	}
	if more := len(problems) - mostShown; more > 0 {
		f.Text(r.CutTop(34), fmt.Sprintf("And %d more.", more), ui.Body, ui.Dim)
	}
}
