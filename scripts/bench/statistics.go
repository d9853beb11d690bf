package main

import (
	"math"
	"slices"
)

// sampleMedian returns the median of 3 to 31 durations, sampling until they total 500 ms.
func sampleMedian(measure func() float64) float64 {
	var samples []float64
	for totalMs := 0.0; len(samples) < 3 || totalMs < 500 && len(samples) < 31; totalMs += samples[len(samples)-1] {
		samples = append(samples, measure())
	}
	return computeMedian(samples)
}

func computeMedian(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func computeGeometricMean(values []float64) float64 {
	logSum := 0.0
	for _, value := range values {
		logSum += math.Log(value)
	}
	return math.Exp(logSum / float64(len(values)))
}
