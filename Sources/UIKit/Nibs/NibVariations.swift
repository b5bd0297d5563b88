import VitrineNib

/// Installs a nib's subviews and constraints, and sets the properties that vary, for the size classes of the moment.
@MainActor final class NibVariations {
    /// A view that varies, or that holds something that does.
    private struct Holder {
        weak var view: UIView?
        let element: NibElement
        let file: NibFile
        /// Held weakly, since they keep this object. Their superview's origin keeps those that are not installed.
        let subviews: [(element: NibElement, view: () -> UIView?)]
        /// Each with the values that it has where no variation applies.
        let constraints: [(element: NibElement, constraint: NSLayoutConstraint, constant: CGFloat, priority: Float)]
    }

    private var holders: [Holder] = []
    private var applied: SizeClasses?
    private var hasOptionalViews: Bool = false

    /// Subviews come before their superviews.
    func note(
        _ view: UIView, _ element: NibElement, file: NibFile, subviews: [(NibElement, UIView)],
        constraints: [(NibElement, NSLayoutConstraint)]
    ) {
        let optional = element.installations(in: SizeClasses(width: "", height: ""))
        hasOptionalViews = hasOptionalViews || subviews.contains { optional[$0.0.id ?? ""] != nil }
        guard hasOptionalViews || element.hasVariations || constraints.contains(where: { $0.0.hasVariations }) else {
            return view.addConstraints(constraints.map(\.1))
        }
        let weakSubviews = subviews.map { element, subview in (element, { [weak subview] in subview }) }
        holders.append(
            Holder(
                view: view, element: element, file: file, subviews: weakSubviews,
                constraints: constraints.map { ($0, $1, $1.constant, $1.priority.rawValue) }))
        view.nibOrigin?.companions += subviews.filter { optional[$0.0.id ?? ""] != nil }.map(\.1)
        view.nibOrigin?.variations = self
        applied = nil
    }

    func apply(_ traits: UITraitCollection = .current) {
        let classes = SizeClasses(width: "\(traits.horizontalSizeClass)", height: "\(traits.verticalSizeClass)")
        guard classes != applied else { return }
        applied = classes
        for holder in holders {
            guard let view = holder.view else { continue }
            let installed = holder.element.installations(in: classes)
            holder.file.setProperties(of: view, from: holder.element.varyingPart(in: classes))
            for (index, entry) in holder.subviews.enumerated() {
                guard let subview = entry.view(), let isWanted = installed[entry.element.id ?? ""],
                    isWanted != (subview.superview === view)
                else { continue }
                let place = holder.subviews[..<index].count { $0.view()?.superview === view }
                if !isWanted {
                    subview.removeFromSuperview()
                } else if let stack = view as? UIStackView {
                    stack.insertArrangedSubview(subview, at: min(place, stack.arrangedSubviews.count))
                } else {
                    view.insertSubview(subview, at: place)
                }
            }
            for (element, constraint, constant, priority) in holder.constraints {
                if element.hasVariations, case let varying = element.varyingPart(in: classes) {
                    constraint.constant = varying.number("constant") ?? constant
                    constraint.priority = UILayoutPriority(varying.number("priority").map(Float.init) ?? priority)
                }
                let isInside = [constraint.first, constraint.second].allSatisfy {
                    $0.map { $0.layoutView?.isDescendant(of: view) == true } ?? true
                }
                if installed[element.id ?? ""] != false, isInside {
                    view.addConstraint(constraint)
                } else {
                    constraint.isActive = false
                }
            }
        }
    }
}
