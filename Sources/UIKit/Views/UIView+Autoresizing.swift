extension UIView {
    func autoresize(from old: CGSize, to new: CGSize) {
        guard !autoresizingMask.isEmpty else { return }
        let current = untransformedFrame
        let across = share(
            [current.minX, current.width, old.width - current.maxX], change: new.width - old.width,
            among: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin])
        let down = share(
            [current.minY, current.height, old.height - current.maxY], change: new.height - old.height,
            among: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin])
        untransformedFrame = CGRect(x: across[0], y: down[0], width: max(0, across[1]), height: max(0, down[1]))
    }

    /// The frame as it would be with no transform, which is what layout works on.
    package var untransformedFrame: CGRect {
        get {
            let (anchor, size) = (layer.anchorPoint, bounds.size)
            return CGRect(origin: center.offsetBy(dx: -anchor.x * size.width, dy: -anchor.y * size.height), size: size)
        }
        set {
            guard newValue != untransformedFrame else { return }
            guard !layer.transform.isIdentity else {
                frame = newValue
                return
            }
            let anchor = layer.anchorPoint
            center = newValue.origin.offsetBy(dx: anchor.x * newValue.width, dy: anchor.y * newValue.height)
            bounds.size = newValue.size
        }
    }

    /// The flexible lengths take the change in proportion to their sizes, or equally if they have none.
    private func share(_ lengths: [CGFloat], change: CGFloat, among options: [AutoresizingMask]) -> [CGFloat] {
        let flexible = lengths.indices.filter { autoresizingMask.contains(options[$0]) }
        let total = flexible.reduce(0) { $0 + abs(lengths[$1]) }
        var result = lengths
        for index in flexible {
            result[index] += change * (total > 0 ? abs(lengths[index]) / total : 1 / CGFloat(flexible.count))
        }
        return result
    }
}
