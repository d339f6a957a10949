package document

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Literal is one value, written as TOML.
type Literal string

// Field is a key and its value.
type Field struct {
	Key   string
	Value Literal
}

// Quote writes text on one line.
func Quote(text string) Literal {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return Literal(`"` + quoted.String() + `"`)
}

// Block writes text as it is laid out, between triple quotes.
func Block(text string) Literal {
	var block strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		quoted := Quote(line)
		block.WriteString(string(quoted[1:len(quoted)-1]) + "\n")
	}
	return Literal(`"""` + "\n" + block.String() + `"""`)
}

// Int writes a whole number.
func Int(n int) Literal { return Literal(strconv.Itoa(n)) }

// Bool writes true or false.
func Bool(yes bool) Literal { return Literal(strconv.FormatBool(yes)) }

// ListOf writes a list.
func ListOf(items ...Literal) Literal {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = string(item)
	}
	return Literal("[" + strings.Join(written, ", ") + "]")
}

// TableOf writes a table on one line.
func TableOf(fields ...Field) Literal {
	if len(fields) == 0 {
		return "{}"
	}
	written := make([]string, len(fields))
	for i, f := range fields {
		written[i] = f.String()
	}
	return Literal("{ " + strings.Join(written, ", ") + " }")
}

// String returns "key = value".
func (f Field) String() string { return dotted(f.Key) + " = " + string(f.Value) }

// Headed writes a table under its header, which has double brackets if it is one of many.
func Headed(keys []string, many bool, fields []Field) string {
	section := "[" + dotted(keys...) + "]"
	if many {
		section = "[" + section + "]"
	}
	for _, f := range fields {
		section += "\n" + f.String()
	}
	return section + "\n"
}

var bareKey = regexp.MustCompile(`^[\w-]+$`)

func dotted(keys ...string) string {
	written := make([]string, len(keys))
	for i, key := range keys {
		if written[i] = key; !bareKey.MatchString(key) {
			written[i] = string(Quote(key))
		}
	}
	return strings.Join(written, ".")
}

// Literal writes n on one line.
func (n *Node) Literal() Literal {
	switch n.kind {
	case textKind:
		return Quote(n.text)
	case tableKind:
		return TableOf(n.Fields()...)
	case listKind:
		items := make([]Literal, len(n.items))
		for i, item := range n.items {
			items[i] = item.Literal()
		}
		return ListOf(items...)
	default:
		return Literal(n.text)
	}
}

// Fields returns the keys and values of a table.
func (n *Node) Fields() []Field {
	var fields []Field
	for _, item := range n.Items() {
		fields = append(fields, Field{item.key, item.Literal()})
	}
	return fields
}
