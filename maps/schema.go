package maps

import (
	"encoding/json"
	"path"
	"strconv"
	"strings"

	"voidwake/maps/internal/document"
)

// Schema is a JSON Schema, ready for [json.Marshal].
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	MultipleOf  float64            `json:"multipleOf,omitempty"`
	MinLength   int                `json:"minLength,omitempty"`
	MaxLength   int                `json:"maxLength,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Additional  json.RawMessage    `json:"additionalProperties,omitempty"` // false, or a schema

	// These let a key be spelled in any way that the loader takes.
	PatternProperties map[string]*Schema `json:"patternProperties,omitempty"`
	PropertyNames     *Schema            `json:"propertyNames,omitempty"`
	AllOf             []*Schema          `json:"allOf,omitempty"`
	Not               *Schema            `json:"not,omitempty"`
	If                *Schema            `json:"if,omitempty"`
	Then              *Schema            `json:"then,omitempty"`
}

// FormatSchema describes the scenario format, for text editors.
func FormatSchema() *Schema { return schemaOf("scenario", Format()) }

// CampaignSchema is [FormatSchema] for a campaign.
func CampaignSchema() *Schema { return schemaOf("campaign", CampaignFormat()) }

// FleetSchema is [FormatSchema] for a fleet.
func FleetSchema() *Schema { return schemaOf("fleet", document.Describe[fleetFile]()) }

// PackSchema is [FormatSchema] for pack.toml.
func PackSchema() *Schema { return schemaOf("pack", document.Describe[packFile]()) }

func schemaOf(kind string, format *document.Key) *Schema {
	s := homes{}.schemaOf(format, "#")
	s.Dialect, s.Title = "http://json-schema.org/draft-07/schema#", "Voidwake "+kind
	return s
}

// homes holds the JSON pointer of each section, by its first key, for one that is inside itself.
type homes map[*document.Key]string

func (h homes) schemaOf(k *document.Key, pointer string) *Schema {
	if k.Again {
		return &Schema{Description: k.Doc, Ref: h[&k.Keys[0]]}
	}
	s := &Schema{Description: k.Doc, Type: "string"}
	switch k.Form {
	case document.Line:
		s.MinLength, s.MaxLength, s.Examples = 1, document.LongestLine, StandardIDs(k.Names)
		s.Pattern = linePattern(path.Base(strings.TrimSuffix(pointer, "/items")), k.Names)
	case document.Prose:
	case document.Number:
		s.Type, s.Minimum, s.Maximum = "integer", &k.Least, &k.Most
		if k.Quarters {
			s.Type, s.MultipleOf = "number", 0.25
		}
	case document.Flag:
		s.Type = "boolean"
	case document.Keyword:
		s.AnyOf = []*Schema{{Enum: k.Words}, {Pattern: anySpelling(k.Words...)}}
	case document.Tuple, document.List:
		s.Type, s.Items, s.MinItems, s.MaxItems = "array", h.schemaOf(k.Item, pointer+"/items"), k.Length, k.Length
	case document.ByID:
		s.Type, s.Additional = "object", must(json.Marshal(h.schemaOf(k.Item, pointer+"/additionalProperties")))
	case document.Section:
		s.Type, s.Additional = "object", json.RawMessage("false")
		s.Properties, s.PatternProperties = map[string]*Schema{}, map[string]*Schema{}
		h[&k.Keys[0]] = pointer
		for _, member := range k.Keys {
			home := pointer + "/properties/" + member.Name
			if twin := s.Properties[member.Name]; twin != nil {
				s.Properties[member.Name] = &Schema{Description: twin.Description, AnyOf: []*Schema{twin, h.schemaOf(&member, home+"/anyOf/1")}}
			} else {
				s.Properties[member.Name] = h.schemaOf(&member, home)
			}
			if s.PatternProperties[anySpelling(member.Name)] = (&Schema{Ref: home}); member.Required {
				s.AllOf = append(s.AllOf, requiring(member.Name))
			}
		}
	}
	if k.OrID {
		s.Description = ""
		return &Schema{Description: k.Doc, AnyOf: []*Schema{s, h.schemaOf(&document.Key{Form: document.Line}, pointer)}}
	}
	if s.Default = json.RawMessage(k.Default); k.Default != "" && s.Type == "string" {
		s.Default = json.RawMessage(strconv.Quote(k.Default))
	}
	return s
}

// requiring returns the demand that a table has a key, in some spelling.
func requiring(key string) *Schema {
	unlike := &Schema{Not: &Schema{Pattern: anySpelling(key)}}
	return &Schema{If: &Schema{PropertyNames: unlike}, Then: &Schema{Required: []string{key}}}
}
