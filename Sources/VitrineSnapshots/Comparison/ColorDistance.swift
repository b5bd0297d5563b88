import Foundation

/// Distances between pixels, which are straight `0xAARRGGBB`.
enum ColorDistance {
    private static let linear: [Double] = (0...255).map { level in
        let value = Double(level) / 255
        return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }

    static func channel(_ first: UInt32, _ second: UInt32) -> Int {
        func difference(_ shift: UInt32) -> Int { abs(Int(first >> shift & 0xFF) - Int(second >> shift & 0xFF)) }
        return max(difference(0), difference(8), difference(16), difference(24))
    }

    /// CIE94's ΔE. Translucent pixels are judged on white and on black, whichever shows more.
    static func perceptual(_ first: UInt32, _ second: UInt32) -> Double {
        let onWhite = distance(lab(blend(first, over: 255)), lab(blend(second, over: 255)))
        return first & second >= 0xFF00_0000
            ? onWhite : max(onWhite, distance(lab(blend(first, over: 0)), lab(blend(second, over: 0))))
    }

    /// The opaque pixel that `pixel` makes over a grey.
    static func blend(_ pixel: UInt32, over grey: UInt32) -> UInt32 {
        let alpha = pixel >> 24
        if alpha == 255 { return pixel }
        func part(_ shift: UInt32) -> UInt32 {
            (((pixel >> shift & 0xFF) * alpha + grey * (255 - alpha) + 127) / 255) << shift
        }
        return 0xFF00_0000 | part(16) | part(8) | part(0)
    }

    private static func lab(_ pixel: UInt32) -> SIMD3<Double> {
        let rgb = SIMD3(linear[Int(pixel >> 16 & 0xFF)], linear[Int(pixel >> 8 & 0xFF)], linear[Int(pixel & 0xFF)])
        func response(_ weights: SIMD3<Double>) -> Double {
            // Each set of weights is divided by its sum, which is that coordinate of the white point, D65.
            let value = (rgb * weights).sum() / weights.sum()
            return value > 216 / 24389 ? cbrt(value) : value * 841 / 108 + 4 / 29
        }
        let x = response(SIMD3(0.4124564, 0.3575761, 0.1804375))
        let y = response(SIMD3(0.2126729, 0.7151522, 0.0721750))
        let z = response(SIMD3(0.0193339, 0.1191920, 0.9503041))
        return SIMD3(116 * y - 16, 500 * (x - y), 200 * (y - z))
    }

    private static func distance(_ first: SIMD3<Double>, _ second: SIMD3<Double>) -> Double {
        let delta = first - second
        let chroma = hypot(first.y, first.z)
        let chromaDelta = chroma - hypot(second.y, second.z)
        let hueDelta = max(0, delta.y * delta.y + delta.z * delta.z - chromaDelta * chromaDelta).squareRoot()
        let weighted = SIMD3(delta.x, chromaDelta / (1 + 0.045 * chroma), hueDelta / (1 + 0.015 * chroma))
        return (weighted * weighted).sum().squareRoot()
    }
}
