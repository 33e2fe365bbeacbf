//go:build lite

package mapfile

import "image"

// The lite edition leaves images to the engine. These only let the package compile without png.go.

const noImages = "mapfile: the lite edition reads and writes no images"

func readPNG([]byte, func(width, height int) error) (image.RGBA64Image, error) { panic(noImages) }

func encodePNG(image.Image) []byte { panic(noImages) }
