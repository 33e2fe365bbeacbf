package state

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// grouped writes 12345 as 12,345.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// decimal keeps about five digits.
func decimal(value float64) string {
	switch {
	case value < 1000:
		return fmt.Sprintf("%.2f", value)
	case value < 10000:
		tenths := int(math.Round(value * 10))
		return fmt.Sprintf("%s.%d", grouped(tenths/10), tenths%10)
	}
	return count(int(math.Round(value)))
}

// count is grouped, shortened from a million up so that it fits a column.
func count(n int) string {
	switch {
	case n < 1e6:
		return grouped(n)
	case n < 999_500_000:
		return fmt.Sprintf("%.3g M", float64(n)/1e6)
	}
	return fmt.Sprintf("%.1e", float64(n))
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// Sentence capitalises a message, unless it begins with the name of a file or a field.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); text == "" || strings.ContainsAny(first, ".:'") || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// DescribeLabel names the link that shows or hides a panel's descriptions.
func DescribeLabel(shown bool) string {
	if shown {
		return "Show less"
	}
	return "Describe all"
}

func duration(d time.Duration) string {
	switch {
	case d == 0: // shorter than a tick of the browser's clock
		return "–"
	case d < 9950*time.Nanosecond:
		return fmt.Sprintf("%.1f µs", d.Seconds()*1e6)
	case d < 999500*time.Nanosecond:
		return fmt.Sprintf("%.0f µs", d.Seconds()*1e6)
	case d < 999500*time.Microsecond:
		return fmt.Sprintf("%.3g ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func memory(bytes int) string {
	if bytes < 1000<<10 {
		return fmt.Sprintf("%.0f KiB", math.Ceil(float64(bytes)/(1<<10)))
	}
	return fmt.Sprintf("%.3g MiB", float64(bytes)/(1<<20))
}
