import VitrineSolvers

/// What a stack view asks of the solver. The priorities are those that UIKit's own constraints show in its logs.
@MainActor struct StackConstraints {
    private let stack: UIStackView
    private let problem: LayoutProblem
    private let views: [UIView]
    private let canvas: LayoutBox
    private let crossAxis: NSLayoutConstraint.Axis

    init(stack: UIStackView, problem: LayoutProblem) {
        self.stack = stack
        self.problem = problem
        views = stack.shownSubviews
        if stack.isLayoutMarginsRelativeArrangement { stack.noteConstrainedInsets() }
        canvas = problem.box(of: stack).inset(
            by: stack.isLayoutMarginsRelativeArrangement ? stack.layoutMargins : .zero)
        crossAxis = stack.axis == .horizontal ? .vertical : .horizontal
    }

    func add() {
        distribute()
        shareWidthAmongTexts()
        for view in views { align(view) }
        // 51 is just above the priority of fitting, so that a stack is no larger than its content
        // needs.
        if stack.alignment != .fill || views.isEmpty {
            require(canvas[crossAxis].length, .atMost, "it fits its content", priority: 51)
        }
        if views.isEmpty { require(canvas[stack.axis].length, .atMost, "it fits its content", priority: 51) }
        collapseHiddenViews()
    }

    /// A box's span along an axis, measured from the leading edge.
    private func span(_ box: LayoutBox, along axis: NSLayoutConstraint.Axis) -> LayoutBox.Span {
        axis == .horizontal && stack.isRightToLeft ? box.x.reversed : box[axis]
    }

    private func span(of view: UIView, along axis: NSLayoutConstraint.Axis) -> LayoutBox.Span {
        span(problem.box(of: view).inset(by: view.alignmentRectInsets), along: axis)
    }

    private func require(
        _ expression: LinearExpression, _ relation: LinearConstraint.Relation, _ reason: String, priority: Float = 1000
    ) {
        problem.add(expression, relation, priority: priority, from: .rule(stack, reason))
    }

    private func distribute() {
        let spans = views.map { span(of: $0, along: stack.axis) }
        let whole = span(canvas, along: stack.axis)
        guard let first = spans.first, let last = spans.last else { return }
        require(first.start - whole.start, .equal, "its first view is at its start")
        require(last.end - whole.end, .equal, "its last view is at its end")
        let gaps = views.indices.dropLast().map { index in
            stack.isBaselineRelativeArrangement && stack.axis == .vertical
                ? problem.baseline(of: views[index + 1], isFirst: true)
                    - problem.baseline(of: views[index], isFirst: false)
                : spans[index + 1].start - spans[index].end
        }
        guard stack.distribution != .equalCentering else { return centerEqually(spans, gaps: gaps, of: whole) }
        let stretchesGaps = stack.distribution == .equalSpacing
        for (index, gap) in gaps.enumerated() {
            require(gap - stack.gap(after: views[index]), stretchesGaps ? .atLeast : .equal, "its spacing")
            if stack.distribution == .fillEqually {
                require(spans[index + 1].length - first.length, .equal, "it fills equally")
            } else if stretchesGaps, index > 0 {
                require(gap - gaps[0], .equal, "its spacing is equal")
            }
        }
        if stretchesGaps { require(whole.length, .atMost, "", priority: 49) }
        if stack.distribution == .fillProportionally { shareProportionally(spans, of: whole) }
    }

    /// Each gap's stretch has a variable, so that the distances between centres are in lengths alone.
    /// In positions, each would depend on all the views before it, and a few hundred would take many seconds.
    private func centerEqually(_ spans: [LayoutBox.Span], gaps: [LinearExpression], of whole: LayoutBox.Span) {
        var distances: [LinearExpression] = []
        for (index, gap) in gaps.enumerated() {
            let stretch = problem.makeVariable()
            let zero = gap - stack.gap(after: views[index]) - stretch
            require(stretch, .atLeast, "its gaps only stretch")
            require(zero, .equal, "its spacing")
            distances.append(spans[index + 1].middle - spans[index].middle - zero)
            if index > 0 { require(distances[index] - distances[0], .equal, "", priority: 150 - Float(min(index, 98))) }
        }
        require(whole.length, .atMost, "", priority: 49)
    }

    private func shareProportionally(_ spans: [LayoutBox.Span], of whole: LayoutBox.Span) {
        let natural = views.map { view in
            let intrinsic = view.intrinsicContentSize
            let size = min(intrinsic.width, intrinsic.height) < 0 ? view.systemLayoutSizeFitting(.zero) : intrinsic
            return stack.axis == .horizontal ? max(size.width, intrinsic.width) : max(size.height, intrinsic.height)
        }
        guard natural.reduce(0, +) > 0, case let total = natural.reduce(totalSpacing, +), total > 0 else { return }
        // The spacing counts toward the total but does not stretch, so the shares cannot all hold.
        // The last view has the lowest priority, and takes up the difference.
        let sharing = textsThatShareWidth
        for (index, span) in spans.enumerated() where !sharing.contains(views[index]) {
            require(
                span.length - whole.length * (natural[index] / total), .equal, "",
                priority: 999 - Float(min(index, 200)))
        }
    }

    /// Several views of wrapping text could divide a row in any way, so each is given an equal
    /// share of it. Only a required hugging or resistance, or one nearly so, outranks that.
    private func shareWidthAmongTexts() {
        let texts = textsThatShareWidth
        guard !texts.isEmpty else { return }
        let share = (canvas.x.length - totalSpacing) * (1 / CGFloat(views.count))
        for (index, text) in texts.enumerated() {
            require(
                span(of: text, along: .horizontal).length - share, .equal, "", priority: 951 - Float(min(index, 100)))
        }
    }

    private var textsThatShareWidth: [UIView] {
        let texts = views.filter { $0.wrapsText && ($0 is UILabel || $0 is UITextView) }
        return stack.axis == .horizontal && texts.count > 1 ? texts : []
    }

    private var totalSpacing: CGFloat { views.dropLast().reduce(0) { $0 + stack.gap(after: $1) } }

    private func align(_ view: UIView) {
        let own = span(of: view, along: crossAxis)
        let whole = span(canvas, along: crossAxis)
        let alignment = stack.alignment
        require(
            own.start - whole.start, alignment == .fill || alignment == .leading ? .equal : .atLeast, "its alignment")
        require(own.end - whole.end, alignment == .fill || alignment == .trailing ? .equal : .atMost, "its alignment")
        switch alignment {
        case .center:
            require(own.middle - whole.middle, .equal, "its alignment")
        case .firstBaseline, .lastBaseline:
            guard stack.axis == .horizontal else {
                return stack.report(.error("a vertical \(stack.typeName) cannot align baselines"))
            }
            let isFirst = alignment == .firstBaseline
            require(
                problem.baseline(of: view, isFirst: isFirst) - problem.baseline(of: views[0], isFirst: isFirst), .equal,
                "its alignment")
            require(isFirst ? own.start - whole.start : own.end - whole.end, .equal, "", priority: 25)
        default:
            break
        }
    }

    /// A hidden view shrinks to nothing where it would have been. Its own constraints may resist, with no conflict.
    private func collapseHiddenViews() {
        var position = span(canvas, along: stack.axis).start
        for view in stack.arrangedSubviews {
            let own = span(of: view, along: stack.axis)
            guard view.isHidden else {
                position = own.end
                continue
            }
            require(own.start - position, .equal, "", priority: 999.9)
            require(own.length, .equal, "", priority: 999.9)
            alignHidden(view)
        }
    }

    /// A hidden view still lines up with the others. So it can widen a stack whose views fill it, but no other.
    private func alignHidden(_ view: UIView) {
        let own = span(of: view, along: crossAxis)
        let whole = span(canvas, along: crossAxis)
        let offsets: [LinearExpression] =
            switch stack.alignment {
            case .fill: [own.start - whole.start, own.end - whole.end]
            case .leading, .firstBaseline: [own.start - whole.start]
            case .center: [own.middle - whole.middle]
            case .trailing, .lastBaseline: [own.end - whole.end]
            }
        for offset in offsets { require(offset, .equal, "", priority: 999.9) }
    }
}
