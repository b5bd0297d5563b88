import VitrineDrawing
import VitrineText

extension TextLayout {
    /// The lines across the width of `rect` and from its top, each with its baseline on a pixel.
    func nodes(in rect: CGRect, pixels: PixelGrid) -> [Node] {
        lines.map { line in
            let x = rect.minX + max(0, rect.width - line.width) * line.leftShare
            return .text(line, CGPoint(x: x, y: rect.minY + pixels.edge(line.top + line.ascent)))
        }
    }
}

extension UIView {
    /// Nil, with an error reported, if the text cannot be set.
    func layOut(_ text: StyledText, in box: CGSize, lineLimit: Int) -> TextLayout? {
        do {
            let layout = try TextLayout(text, in: box, lineLimit: lineLimit)
            for scalar in layout.missingCharacters.sorted() { report(.warning(Self.advice(forMissing: scalar))) }
            return layout
        } catch {
            report(.error(error.description))
            return nil
        }
    }

    private static func advice(forMissing scalar: Unicode.Scalar) -> String {
        let isEastAsian = scalar.properties.isIdeographic || (0x3000...0xD7FF).contains(scalar.value)
        let package =
            scalar.properties.isEmoji ? "fonts-noto-color-emoji" : isEastAsian ? "fonts-noto-cjk" : "fonts-noto-core"
        let code = String(scalar.value, radix: 16, uppercase: true)
        return
            "no font has U+\(String(repeating: "0", count: max(0, 4 - code.count)))\(code), so it is drawn as a box; "
            + "try `sudo apt-get install \(package)`"
    }
}
