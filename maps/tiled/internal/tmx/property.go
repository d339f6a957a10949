package tmx

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The types of property that are more than their text.
const (
	List      = "list"
	Class     = "class"
	Reference = "object" // its text is an object's id, or 0
	Colour    = "color"  // #AARRGGBB
	// Untyped is a number inside a class in JSON, which does not say whether it is a [Reference].
	Untyped = "number"
)

// Property is a custom property, a member of one, or an item of a list.
type Property struct {
	Name    string     `xml:"name,attr"`
	Type    string     `xml:"type,attr"`
	Value   Text       `xml:"value,attr"`
	Lines   string     `xml:",chardata"` // a value of several lines
	Items   []Property `xml:"item"`
	Members []Property `xml:"properties>property"`
}

// Text returns a single value, however it was stored.
func (p Property) Text() string { return strings.TrimSpace(string(p.Value) + p.Lines) }

// MarshalXML implements [xml.Marshaler], for a single value.
func (p Property) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct {
		Name  string `xml:"name,attr"`
		Type  string `xml:"type,attr,omitempty"`
		Value Text   `xml:"value,attr"`
	}{p.Name, p.Type, p.Value}, start)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Property) UnmarshalJSON(text []byte) error {
	var written struct {
		Name, Type string
		Value      any
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err := decoder.Decode(&written)
	*p = fromJSON(written.Name, written.Type, written.Value)
	return err
}

func fromJSON(name, kind string, value any) Property {
	p := Property{Name: name, Type: kind}
	switch value := value.(type) {
	case nil:
	case []any:
		p.Type = List
		for _, item := range value {
			typed, _ := item.(map[string]any)
			if kind, ok := typed["type"].(string); ok {
				p.Items = append(p.Items, fromJSON("", kind, typed["value"]))
			} else {
				p.Items = append(p.Items, fromJSON("", "", item))
			}
		}
	case map[string]any:
		p.Type = Class
		for _, member := range slices.Sorted(maps.Keys(value)) {
			p.Members = append(p.Members, fromJSON(member, "", value[member]))
		}
	default:
		if _, number := value.(json.Number); number && kind == "" {
			p.Type = Untyped
		}
		p.Value = Text(fmt.Sprint(value))
	}
	return p
}

// sizeOf returns roughly how many bytes properties take.
func sizeOf(properties []Property) (size int) {
	const each = 32
	for _, p := range properties {
		size += each + len(p.Name) + len(p.Value) + len(p.Lines) + sizeOf(p.Items) + sizeOf(p.Members)
	}
	return size
}
