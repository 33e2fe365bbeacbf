// Package linktext cuts a link into its fields, and undoes what chat and mail clients do to
// it. Scenarios and experiments share this syntax.
package linktext

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// MaxFields is more than any link has.
const MaxFields = 256

// Field is a key, in lower case, and its value, still escaped.
type Field struct{ Key, Escaped string }

// Value returns the field's value.
func (f Field) Value() (string, error) {
	value, err := url.PathUnescape(f.Escaped)
	if err != nil {
		return "", errors.New("a % sign is not followed by two hexadecimal digits")
	}
	return value, nil
}

// Escape leaves readable what browsers, chat and mail all pass through unchanged. They take
// punctuation at the end of a link for part of the sentence round it, as does [Read].
func Escape(value string) string {
	escaped := readable.Replace(url.QueryEscape(value))
	if last := len(escaped) - 1; last >= 0 && strings.ContainsAny(escaped[last:], ".,:;") {
		return fmt.Sprintf("%s%%%X", escaped[:last], escaped[last])
	}
	return escaped
}

var readable = strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":", "%3B", ";", "%40", "@", "%3D", "=", "%2F", "/")

// Read gives parse the fields of a whole address, of the part after its "#", or of a file with
// one to a line. Only if parse refuses them does it try repairs, so none can change what a sound
// link means. If all fail, the error is that of the first reading which looks like a link.
func Read(link string, parse func([]Field) error) (fault error) {
	var tried []string
	faultIsApt := false
	for reading := range readings(link) {
		if slices.Contains(tried, reading) {
			continue
		}
		tried = append(tried, reading)
		fields, wellFormed, err := split(reading)
		if err == nil {
			err = parse(fields)
		}
		if err == nil {
			return nil
		}
		if fault == nil || wellFormed && !faultIsApt {
			fault, faultIsApt = err, wellFormed
		}
	}
	return fault
}

func split(text string) (fields []Field, wellFormed bool, err error) {
	wellFormed = true
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '&' || r == '\n' || r == '\r' }) {
		key, value, hasValue := strings.Cut(pair, "=")
		f := Field{strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)}
		if f == (Field{}) {
			continue
		}
		if fields = append(fields, f); len(fields) > MaxFields {
			return nil, false, fmt.Errorf("the link has more than the limit of %d fields", MaxFields)
		}
		wellFormed = wellFormed && hasValue && strings.Trim(f.Key, keyCharacters) == "" && (f.Key != "v" || !strings.Contains(value, "%"))
	}
	return fields, wellFormed && fields != nil, nil
}

const keyCharacters = "abcdefghijklmnopqrstuvwxyz0123456789"
