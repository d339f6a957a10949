package maps

import "voidwake/maps/internal/document"

// These write keys of a file.

func quoted(key, value string) document.Field {
	return document.Field{Key: key, Value: document.Quote(value)}
}

func listed(key string, words []string) document.Field {
	return document.Field{Key: key, Value: wordList(words)}
}

// wordList writes the words that are not empty.
func wordList(words []string) document.Literal {
	var items []document.Literal
	for _, word := range words {
		if word != "" {
			items = append(items, document.Quote(word))
		}
	}
	return document.ListOf(items...)
}

func counted(key string, n int) document.Field {
	return document.Field{Key: key, Value: document.Int(n)}
}

func flagged(key string, on bool) document.Field {
	return document.Field{Key: key, Value: document.Bool(on)}
}
