package linktext

import (
	"iter"
	"net/url"
	"strings"
)

// readings yields what the fields of a link might be: first as it stands, and then with more
// and more undone.
func readings(link string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(asItStands(link)) {
			return
		}
		text := withoutEntities(unwrapped(strings.TrimSpace(link)))
		decodings := []string{text, withoutEntities(unescaped(text)), withDelimiters(text)}
		if strings.ContainsAny(fragmentOf(text), "&=") { // so it was not escaped as a whole
			decodings[1], decodings[2] = decodings[2], decodings[1]
		}
		for _, decoded := range decodings {
			// A link that the page wrote begins with its version, and ends in no punctuation of its own.
			if fields := withoutFullStop(fragmentOf(decoded)); !yield(fields) || strings.HasPrefix(fields, "v=") && !yield(withoutPunctuation(fields)) {
				return
			}
		}
	}
}

// asItStands has only the repairs that are part of the link format.
func asItStands(link string) string {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	if !strings.Contains(link, "=") {
		link = unescaped(link)
	}
	return withoutFullStop(strings.ReplaceAll(link, "&amp;", "&"))
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// fragmentOf drops an address, even if its "#" was escaped, or else an opening bracket.
func fragmentOf(text string) string {
	if text = strings.TrimLeft(text, "<([{\"'`*“‘«"); strings.HasPrefix(text, "v=") {
		return text
	}
	if _, fragment, ok := strings.Cut(text, "#"); ok {
		return fragment
	}
	if at := strings.Index(text, "%23v="); at >= 0 {
		return text[at+len("%23"):]
	}
	return text
}

func withoutFullStop(text string) string { return trimEnd(text, ".)]> \t\r\n") }

// withoutPunctuation also drops the marks that a browser escapes on the way to the page.
func withoutPunctuation(text string) string {
	end := len(text)
	for before := 0; end != before; {
		before, end = end, len(strings.TrimRight(text[:end], ".,;:!?)]}>\"'`*”’»…。 "))
		for _, mark := range []string{"%3E", "%22", "%60", "%20", "%E2%80%9D", "%E2%80%99", "%C2%BB", "%E2%80%A6", "%E3%80%82"} {
			end = len(strings.TrimSuffix(text[:end], mark))
		}
	}
	return closeFormula(text, end)
}

func trimEnd(text, marks string) string {
	return closeFormula(text, len(strings.TrimRight(text, marks)))
}

// closeFormula cuts text at end, or after the brackets there that were opened within it.
func closeFormula(text string, end int) string {
	for open := strings.Count(text[:end], "(") - strings.Count(text[:end], ")"); open > 0 && strings.HasPrefix(text[end:], ")"); open-- {
		end++
	}
	return text[:end]
}

// unwrapped joins the lines of a link, without the marks of a quoted reply. The lines of a
// scenario file are its fields, and it has no "&".
func unwrapped(link string) string {
	if !strings.Contains(link, "&") && !strings.Contains(link, "%26") {
		return link
	}
	breaks := "\r\n\u200b\u00ad"
	if strings.Contains(link, "://") && !strings.HasPrefix(link, "v=") {
		breaks += " " // a text box turns line ends into spaces, and a whole address has none of its own
	}
	var joined strings.Builder
	for line := range strings.FieldsFuncSeq(link, func(r rune) bool { return strings.ContainsRune(breaks, r) }) {
		joined.WriteString(strings.TrimSpace(strings.TrimLeft(line, "> \t")))
	}
	return joined.String()
}

// withoutEntities undoes HTML's "&amp;", which a course platform's editor may apply twice.
func withoutEntities(text string) string { return entities.Replace(text) }

var entities = strings.NewReplacer("&amp;amp;", "&", "&amp;", "&", "&amp%3B", "&")

// withDelimiters is for a client that escapes "=" or "&" but not "%", so that the escapes
// within values must stay. An "&" between fields is known by the key after it.
func withDelimiters(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "%3D", "="), "%3d", "=")
	var restored strings.Builder
	for part, rest, more := "", text, true; more; {
		part, rest, more = strings.Cut(rest, "%26")
		restored.WriteString(part)
		if more && strings.HasPrefix(strings.TrimLeft(rest, keyCharacters), "=") {
			restored.WriteString("&")
		} else if more {
			restored.WriteString("%26")
		}
	}
	return restored.String()
}
