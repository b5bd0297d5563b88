extension UICollectionView {
    /// What is on show and not under the insets, in the layout's coordinates. Pinned elements stay within it.
    var unobscuredLayoutRect: CGRect { session.flipped(shownRect.inset(by: adjustedContentInset)) }

    func layoutDidInvalidate(_ context: UICollectionViewLayoutInvalidationContext) { session.invalidate(with: context) }

    /// Goes to an offset a screenful at a time if sizes are estimated, so that all on the way is measured.
    /// The offset is asked for anew at each step, since measuring moves the end.
    package func travel(to destination: () -> CGPoint) {
        layoutIfNeeded()
        var furthest = CGFloat.zero
        let start = contentOffset
        while sizing.isInUse, bounds.size.hasArea {
            let (from, to) = (contentOffset, clamped(destination()))
            contentOffset = from.offsetBy(
                dx: (to.x - from.x).clamped(-bounds.width, bounds.width),
                dy: (to.y - from.y).clamped(-bounds.height, bounds.height))
            layoutIfNeeded()
            let distance = hypot(contentOffset.x - start.x, contentOffset.y - start.y)
            guard distance > furthest else { break }
            furthest = distance
        }
        // What is measured on arrival may move the offset once more.
        for _ in 0..<Limits.layoutPasses where contentOffset != traits.pixels.nearest(destination()) {
            contentOffset = destination()
            layoutIfNeeded()
        }
    }

    func replaceLayout(with layout: UICollectionViewLayout) {
        let old = currentLayout
        guard layout !== old else { return }
        let views = Array(elements.views.values)
        layout.owner = self
        old.prepareForTransition(to: layout)
        layout.prepareForTransition(from: old)
        for view in views { view.willTransition(from: old, to: layout) }
        currentLayout = layout
        elements.retireAll { $0.category == .decorationView }
        session.invalidateEverything()
        session.needsTargetOffset = true
        if !views.isEmpty { layoutIfNeeded() }
        old.finalizeLayoutTransition()
        layout.finalizeLayoutTransition()
        for view in views { view.didTransition(from: old, to: layout) }
        old.owner = nil
    }

    func scroll(to indexPath: IndexPath, position: ScrollPosition, animated: Bool) {
        func alignment(_ start: ScrollPosition, _ middle: ScrollPosition, _ end: ScrollPosition) -> Alignment {
            if position.contains(start) { return .start }
            if position.contains(middle) { return .middle }
            return position.contains(end) ? .end : .nearest
        }
        guard check(indexPath, for: "scroll to an item"), let frame = layoutAttributesForItem(at: indexPath)?.frame
        else { return }
        let (x, y) = (alignment(.left, .centeredHorizontally, .right), alignment(.top, .centeredVertically, .bottom))
        (currentLayout as? UICollectionViewCompositionalLayout)?.scroll(
            section: indexPath.section, by: shift(revealing: frame, horizontally: x, vertically: y))
        setContentOffset(offset(revealing: frame, horizontally: x, vertically: y), animated: animated)
    }
}
