package document

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	keyLine      = regexp.MustCompile(`^[ \t]*([\w-]+)[ \t]*[=:]?[ \t]*`)
	newStatement = regexp.MustCompile(`^[ \t]*(\[\[?[ \t]*[A-Za-z]|[\w.-]+[ \t]*[=:])`)
)

var nestedTooDeep = fmt.Sprintf("this is nested past the limit of %d levels", deepest)

// isText refuses a file in an encoding that TOML does not allow.
func (r *Report) isText() bool {
	for i, letter := range r.text {
		if letter == 0 || letter == utf8.RuneError && !strings.HasPrefix(r.text[i:], string(utf8.RuneError)) {
			r.Errorf(Place(i), "the file is not UTF-8 text; save it again with the encoding UTF-8")
			return false
		}
	}
	return true
}

// recover reports the statement that the library stopped in with a message, and skips to the next.
func (p *parser) recover(at Place, message string) {
	start := p.done
	for end := lineEnd(p.text, start); end <= at && start < end && isBlank(p.text[start:end]); end = lineEnd(p.text, start) {
		start = end
	}
	p.done = lineEnd(p.text, start)
	line := strings.TrimRight(p.text[start:p.done], "\n")
	for int(p.done) < len(p.text) && !newStatement.MatchString(p.text[p.done:lineEnd(p.text, p.done)]) {
		p.done = lineEnd(p.text, p.done)
	}
	key := keyLine.FindStringSubmatch(line)
	if strings.Contains(line, `"""`) && (at >= p.done || int(at) >= len(p.text)-1) && !strings.Contains(message, "escape") {
		p.Errorf(p.Find(start, `"""`), `this text needs a closing """`)
	} else {
		at = min(at, p.done-1)
		p.Errorf(at, "%s", cause(p.text[lineStart(p.text, at):lineEnd(p.text, at)], message))
	}
	if key != nil {
		p.table.add(key[1], p.Find(start, key[1])).kind = unread
	}
	p.lost = p.lost || strings.HasPrefix(strings.TrimSpace(line), "[")
}

func isBlank(line string) bool {
	line = strings.TrimLeft(line, " \t")
	return line == "" || line[0] == '\n' || line[0] == '#'
}

// slipsOfSyntax are what people type by mistake, the most telling first. Advice may quote the pattern's groups.
var slipsOfSyntax = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`^[^"]*[“”‘’„«]|^[^"]*"[^"]*[“”]\s*$`), `these quotes are curly; use straight ones, "like this"`},
	{regexp.MustCompile("^\\s*```"), "this line is a Markdown fence, copied along with the text; delete it"},
	{regexp.MustCompile(`^[^"#]*[\x{a0}\x{3000}\x{200b}\x{feff}]`), "this is a special space that only looks blank; delete it or type a plain one"},
	{regexp.MustCompile(`^[^"]*("[^"]*"[^"]*)*(//|/\*|;)`), "a comment starts with #, and a line needs no semicolon"},
	{regexp.MustCompile(`^\s*([\w-]+)\s*:`), `write = after "$1", not a colon`},
	{regexp.MustCompile(`^\s*([\w-]+)\s*=\s*(#.*)?$`), `"$1" needs a value after the =`},
	{regexp.MustCompile(`^\s*[\w-]+\s*=\s*(?i:true|false|yes|no|on|off)\s*(#.*)?$`), "write true or false, in lower case"},
	{regexp.MustCompile(`^\s*([\w-]+)\s*=\s*\(?\s*(-?\d+)\s*,\s*(-?\d+)\s*\)?\s*(#.*)?$`), "a pair goes in square brackets: $1 = [$2, $3]"},
	{regexp.MustCompile(`^\s*([\w-]+)\s*=\s*(\pL[^"#]{0,60}?)\s*(#.*)?$`), `text needs quotes: $1 = "$2"`},
	{regexp.MustCompile(`^\s*[\w-]+\s*=\s*[\[{][^"]*[\[,=]\s*\pL[^=]*$|^\s*[\w-]+\s*=\s*\[\s*\pL`), "each name in a list needs quotes"},
	{regexp.MustCompile(`^\s*([\w-]+) ([\w-]+)\s*=`), "a key has no spaces: write $1-$2"},
	{regexp.MustCompile(`^\s*\[+[\w.-]+ [\w-]`), "a header has no spaces: join words with -, and parts with a dot, as in [[side.ship]]"},
	{regexp.MustCompile(`^\s*[\w-]+\s*=\s*\{[^=]*:`), "write = inside braces, not a colon: { fury = 2 }"},
	{regexp.MustCompile(`^\s*[.*~Oox+][.*~Oox+ ]{5,}$`), `the rows of a map go between map = """ and a closing """`},
}

// plainWords puts the library's messages, known by how they start, in an author's words.
var plainWords = [][2]string{
	{"basic strings cannot have new", `this text needs a closing "; text of several lines goes between """ and """`},
	{"unterminated", "this text needs a closing quote"},
	{"invalid escape", `a backslash in text is written twice: \\`},
	{"expected ',' or ']'", "this list needs a comma between its items, and a closing ]"},
	{"array is incomplete", "this list needs a closing ]"},
	{"expected ',' or '}'", "this table needs a comma between its keys, and a closing }"},
	{"inline table is incomplete", "this table needs a closing }"},
	{"expected ']]'", "this header needs a closing ]]"},
	{"expected ']'", "this header needs a closing ]"},
	{"expected '='", "a line is key = value, a [header], or a comment after #"},
	{"invalid character at start of key", "a line is key = value, a [header], or a comment after #"},
	{"expected newline", `there is more on this line after its value; a quote inside text is written \"`},
	{"arrays and inline tables are nested", nestedTooDeep},
}

func cause(line, message string) string {
	const longestStudied = 500
	line = strings.TrimRight(line[:min(len(line), longestStudied)], "\n")
	for _, slip := range slipsOfSyntax {
		if found := slip.pattern.FindStringSubmatchIndex(line); found != nil {
			return Plain(string(slip.pattern.ExpandString(nil, slip.advice, line, found)))
		}
	}
	for _, words := range plainWords {
		if strings.HasPrefix(message, words[0]) {
			return words[1]
		}
	}
	return Plain(message)
}
