import Foundation
import VitrineGeometry
import VitrineImages

extension SVGWriter {
    mutating func markup(for texture: Mark.Texture, under projection: Projection, within outline: Outline) -> String {
        switch (texture, projection.affine) {
        case (.image(let image), let affine?):
            let (width, height) = (CGFloat(image.bitmap.width), CGFloat(image.bitmap.height))
            let id = define(
                "image", key: String(image.checksum),
                attributes: " width=\"\(width.decimals())\" height=\"\(height.decimals())\"\(Self.source(image))")
            return "<use href=\"#\(id)\"\(units.transform(affine.scaledBy(x: 1 / width, y: 1 / height)))/>"
        case (.gradient(let gradient), let affine?) where gradient.kind != .conic:
            return units.element(outline, attributes: " fill=\"url(#\(define(gradient, under: affine)))\"")
        default:
            // SVG has neither perspective nor conic gradients, so these go in as the pixels that the PNG has.
            let sampler = TextureSampler(texture, under: projection, cache: PaintCache())
            let images = outline.bounds.intersection(canvas).integral.tiles.map { tile in
                "<image\(units.frame(tile))\(Self.source(Image(sampler.bitmap(of: tile))))/>"
            }
            return "<g\(clipAttribute(for: outline))>\(images.joined())</g>"
        }
    }

    private mutating func define(_ gradient: Gradient, under transform: CGAffineTransform) -> String {
        let stops = gradient.stops.map { stop in
            let opacity = stop.color.alpha < 1 ? " stop-opacity=\"\(stop.color.alpha.decimals())\"" : ""
            return
                "<stop offset=\"\(stop.location.decimals())\" stop-color=\"\(SVGUnits.name(of: stop.color))\"\(opacity)/>"
        }
        let (start, x, y) = (gradient.start, gradient.end.x - gradient.start.x, gradient.end.y - gradient.start.y)
        let isAxial = gradient.kind == .axial
        let frame = CGAffineTransform(x, isAxial ? y : 0, isAxial ? -y : 0, isAxial ? x : y, start.x, start.y)
        return define(
            isAxial ? "linearGradient" : "radialGradient",
            attributes: " gradientUnits=\"userSpaceOnUse\"" + (isAxial ? " x2=\"1\"" : " cx=\"0\" cy=\"0\" r=\"1\"")
                + units.transform(frame.concatenating(transform), named: "gradientTransform"),
            content: stops.joined())
    }

    private static func source(_ image: Image) -> String {
        let file = image.file
        return " preserveAspectRatio=\"none\" href=\"data:\(file.mediaType);base64,\(file.data.base64EncodedString())\""
    }
}
