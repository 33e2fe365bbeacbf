// Package random is the seeded generator behind every generated world: SplitMix64
// (Steele, Lea and Flood, 2014). Its output is part of the link format.
package random

const gamma = 0x9e3779b97f4a7c15

// Stream is a sequence of random numbers. Convert a seed to start one.
type Stream uint64

// At returns the nth number of the stream that starts at seed, counted from 0.
// It also serves to derive one seed from another.
func At(seed, n uint64) uint64 {
	z := seed + (n+1)*gamma
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Next returns the next number of the stream.
func (s *Stream) Next() uint64 {
	value := At(uint64(*s), 0)
	*s += gamma
	return value
}

// Below returns a number from 0 to n-1.
func (s *Stream) Below(n int) int {
	return int(s.Next() % uint64(n))
}
