import Foundation
import VitrineGeometry

/// Spells pixel geometry as SVG in points. Each attribute comes with a space before it.
struct SVGUnits {
    let scale: CGFloat

    private var toPoints: CGAffineTransform { CGAffineTransform(scaleX: 1 / scale, y: 1 / scale) }

    func length(_ pixels: CGFloat) -> String { (pixels / scale).decimals() }

    func frame(_ rect: CGRect) -> String {
        " x=\"\(length(rect.minX))\" y=\"\(length(rect.minY))\""
            + " width=\"\(length(rect.width))\" height=\"\(length(rect.height))\""
    }

    func transform(_ toPixels: CGAffineTransform, named name: String = "transform") -> String {
        let t = toPixels.concatenating(toPoints)
        let numbers = [t.a, t.b, t.c, t.d].map { $0.decimals(7) } + [t.tx.decimals(), t.ty.decimals()]
        return numbers == ["1", "0", "0", "1", "0", "0"] ? "" : " \(name)=\"matrix(\(numbers.joined(separator: " ")))\""
    }

    func element(_ outline: Outline, ruleName: String = "fill-rule", attributes: String = "") -> String {
        if let box = outline.box, box.radius == 0 || (box.corners == .all && !box.isContinuous) {
            return
                "<rect\(frame(box.rect))\(box.radius > 0 ? " rx=\"\(length(box.fittedRadius))\"" : "")\(attributes)/>"
        }
        let rule = outline.rule == .evenOdd ? " \(ruleName)=\"evenodd\"" : ""
        return "<path d=\"\(Self.data(of: outline.path.applying(toPoints)))\"\(rule)\(attributes)/>"
    }

    func stroke(_ path: Path, with pen: Pen, tip: CGAffineTransform, color: RGBA) -> String {
        var attributes = " fill=\"none\"\(Self.paint("stroke", color)) stroke-width=\"\(pen.width.decimals(5))\""
        if pen.cap != .butt { attributes += " stroke-linecap=\"\(pen.cap.rawValue)\"" }
        attributes +=
            pen.join == .miter
            ? " stroke-miterlimit=\"\(pen.miterLimit.decimals())\"" : " stroke-linejoin=\"\(pen.join.rawValue)\""
        if !pen.dashes.isEmpty {
            attributes += " stroke-dasharray=\"\(pen.dashes.map { $0.decimals() }.joined(separator: " "))\""
            attributes += " stroke-dashoffset=\"\(pen.dashPhase.decimals())\""
        }
        return "<path d=\"\(Self.data(of: path.applying(tip.inverted())))\"\(attributes)\(transform(tip))/>"
    }

    static func name(of color: RGBA) -> String { "#" + String(color.hex | 1 << 24, radix: 16).dropFirst() }

    static func paint(_ property: String, _ color: RGBA) -> String {
        " \(property)=\"\(name(of: color))\""
            + (color.alpha < 1 ? " \(property)-opacity=\"\(color.alpha.decimals())\"" : "")
    }

    static func data(of path: Path, places: Int = 3) -> String {
        func spell(_ points: CGPoint...) -> String {
            points.map { "\($0.x.decimals(places)) \($0.y.decimals(places))" }.joined(separator: " ")
        }
        return path.elements.map { element in
            switch element {
            case .move(let point): "M" + spell(point)
            case .line(let point): "L" + spell(point)
            case .curve(let first, let second, let end): "C" + spell(first, second, end)
            case .close: "Z"
            }
        }.joined()
    }
}
