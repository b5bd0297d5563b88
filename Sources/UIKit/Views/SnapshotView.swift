import VitrineDrawing

/// Shows what another view showed at one moment, stretched to its own bounds.
final class SnapshotView: UIView {
    private let image: UIImage

    init(of view: UIView, afterLayout: Bool) {
        if afterLayout { view.layoutIfNeeded() }
        var drawing = view.layer.drawing(showing: view.bounds)
        // It is no second element of a list.
        drawing.name = nil
        image = UIImage(nodes: [.group(drawing)], size: view.bounds.size, scale: view.traits.displayScale)
        super.init(frame: CGRect(origin: .zero, size: view.bounds.size))
    }

    required init?(coder: NSCoder) { return nil }

    override func displayedContents() -> [Node] { image.size.hasArea ? [image.node(in: bounds)] : [] }

    /// Into the current context.
    func drawSnapshot(in rect: CGRect) -> Bool {
        image.draw(in: rect)
        return UIGraphicsGetCurrentContext() != nil
    }
}
