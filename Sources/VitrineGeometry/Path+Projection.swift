import Foundation

extension Path {
    /// The path under `projection`, without what is behind the eye or outside `limits`.
    ///
    /// Every point of the result is finite and within `limits`, whatever the input, which is what keeps Cairo from
    /// wrapping round, aborting or hanging. Pass `isFilled: false` for a stroke, whose open subpaths must stay open.
    package func projected(by projection: Projection, within limits: CGRect, isFilled: Bool = true) -> Path {
        let sides: [Projection.Vector] = [
            SIMD3(1, 0, -limits.minX), SIMD3(-1, 0, limits.maxX), SIMD3(0, 1, -limits.minY), SIMD3(0, -1, limits.maxY),
        ]
        var isWhollyInside = true
        for point in points {
            let vector = projection.homogeneous(point)
            guard vector.sum().isFinite else { return Path() }
            if vector.z <= 0 || sides.contains(where: { (vector * $0).sum() < 0 }) { isWhollyInside = false }
        }
        if isWhollyInside {
            if let affine = projection.affine { return applying(affine) }
            return splittingCurves(foreshortenedBy: projection).mapPoints(projection.apply(to:))
        }
        var clipped = Path()
        for polyline in polylines() {
            let isClosed = isFilled || polyline.isClosed
            let vectors = sides.reduce(polyline.points.map(projection.homogeneous)) {
                Self.clip($0, to: $1, isClosed: isClosed)
            }
            let points = vectors.filter { $0.z > 0 }.map {
                CGPoint(
                    x: CGFloat($0.x / $0.z).clamped(limits.minX, limits.maxX),
                    y: CGFloat($0.y / $0.z).clamped(limits.minY, limits.maxY))
            }
            clipped.addLines(through: points, closed: isClosed)
        }
        return clipped
    }

    /// Perspective keeps a cubic a cubic only while its control points are about equally far away.
    private func splittingCurves(foreshortenedBy projection: Projection) -> Path {
        var result = Path()
        func add(_ curve: Cubic, splitsLeft: Int) {
            let depths = [curve.start, curve.first, curve.second, curve.end].map { projection.homogeneous($0).z }
            guard splitsLeft > 0, let near = depths.min(), let far = depths.max(), far > near * 1.01 else {
                return result.addCurve(to: curve.end, control1: curve.first, control2: curve.second)
            }
            let halves = curve.split(at: 0.5)
            add(halves.head, splitsLeft: splitsLeft - 1)
            add(halves.tail, splitsLeft: splitsLeft - 1)
        }
        for element in elements {
            if case .curve(let first, let second, let end) = element, let start = result.currentPoint {
                add(Cubic(start, first, second, end), splitsLeft: 5)
            } else {
                result.append(element)
            }
        }
        return result
    }

    /// Sutherland-Hodgman clipping against one side, done before the perspective division.
    private static func clip(
        _ vectors: [Projection.Vector], to side: Projection.Vector, isClosed: Bool
    ) -> [Projection.Vector] {
        var kept: [Projection.Vector] = []
        var previous = isClosed ? vectors.last : nil
        for vector in vectors {
            let distance = (vector * side).sum()
            if let previous, case let before = (previous * side).sum(), (before < 0) != (distance < 0) {
                kept.append(previous + (vector - previous) * (before / (before - distance)))
            }
            if distance >= 0 { kept.append(vector) }
            previous = vector
        }
        return kept
    }
}
