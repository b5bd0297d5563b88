import Foundation
import VitrineGeometry

/// A drawing's marks, back to front.
struct DisplayList: Sendable {
    /// In pixels, from the origin.
    let canvas: CGRect
    let marks: [Mark]

    init(_ drawing: Drawing) {
        canvas = CGRect(origin: .zero, size: drawing.pixelSize)
        let toPixels = Projection(CGAffineTransform(scaleX: drawing.scale, y: drawing.scale))
        marks = Placer(transform: toPixels, visible: canvas).place(drawing.nodes)
    }

    var isOpaque: Bool { marks.hide(canvas) }
}
