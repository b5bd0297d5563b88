import UIKit

/// Keeps a view and its subviews in step with a style, reusing the subviews that it made for the last one.
@MainActor final class StyledView {
    unowned let view: UIView
    private var retainedView: UIView?
    private(set) var style: ViewStyle = ViewStyle()
    private var children: [StyledView] = []

    /// For a view that keeps this object alive.
    init(unowned view: UIView) { self.view = view }

    convenience init(_ view: UIView) {
        self.init(unowned: view)
        retainedView = view
    }

    private convenience init(kind: ViewStyle.Kind) {
        switch kind {
        case .view: self.init(UIView())
        case .label: self.init(UILabel())
        case .image: self.init(UIImageView())
        }
    }

    func show(_ style: ViewStyle) {
        if style.subviews.map(\.kind) != self.style.subviews.map(\.kind) {
            for child in children { child.view.removeFromSuperview() }
            children = style.subviews.map { StyledView(kind: $0.kind) }
            for child in children { view.addSubview(child.view) }
        }
        self.style = style
        style.apply(to: view)
        for (child, style) in zip(children, style.subviews) { child.show(style) }
    }

    /// Gives the view its place within `bounds`, and then its subviews theirs.
    func place(in bounds: CGRect) {
        switch style.placement {
        case .fill(let insets):
            let frame = bounds.inset(by: insets)
            view.untransformedFrame = CGRect(
                origin: frame.origin, size: CGSize(width: max(0, frame.size.width), height: max(0, frame.size.height)))
        case .frame(let frame):
            view.untransformedFrame = frame
        case .center:
            let frame = CGRect(
                center: bounds.middle, size: style.kind == .view ? .zero : view.sizeThatFits(bounds.size))
            let pixels = PixelGrid(scale: view.traitCollection.displayScale)
            view.untransformedFrame = CGRect(origin: pixels.nearest(frame.origin), size: frame.size)
        }
        placeSubviews()
    }

    func placeSubviews() {
        for child in children { child.place(in: view.bounds) }
    }

    /// An element's own alpha and transform come on top of those that its layout gives it.
    func combine(with attributes: UICollectionViewLayoutAttributes?) {
        view.alpha = style.alpha * (attributes?.alpha ?? 1)
        view.isHidden = style.isHidden
        view.transform3D = CATransform3DConcat(style.transform, attributes?.transform3D ?? CATransform3DIdentity)
    }
}
