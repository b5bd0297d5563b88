import UIKit
import VitrineFiles
import VitrineText

extension Value {
    private static let colorsByName: [Name: UIColor] = Dictionary(UIColor.named.map { (Name($0.name), $0.value) }) {
        $1
    }

    func color() throws -> UIColor {
        if isMap {
            let map = try mapping(keys: ["light", "dark"])
            return UIColor(light: try map.required("light").color(), dark: try map.required("dark").color())
        }
        let wanted = "a colour: \"#rgb\", \"#rrggbb\", \"#rrggbbaa\", a UIColor name or {light, dark}"
        let text = try text(wanted).trimmingCharacters(in: .whitespaces)
        guard text.hasPrefix("#") else {
            if let color = Self.colorsByName[Name(text)] { return color }
            guard let nearest = Name(text).nearest(in: UIColor.named.map { Name($0.name) }) else {
                throw expected(wanted)
            }
            throw error("unknown colour \(text.quoted); did you mean \(nearest.spelling)?")
        }
        var digits = String(text.dropFirst())
        if digits.count == 3 { digits = String(digits.flatMap { [$0, $0] }) }
        if digits.count == 6 { digits += "ff" }
        guard digits.count == 8, digits.allSatisfy(\.isHexDigit), let bits = UInt32(digits, radix: 16) else {
            throw expected(wanted)
        }
        return UIColor(RGBA(hex: bits >> 8, alpha: Double(bits & 0xFF) / 255))
    }

    func font() throws -> UIFont {
        let map = try mapping(keys: ["size", "weight", "family", "style"], "a map such as {size: 17, weight: bold}")
        if map["style"] != nil, let size = map["size"] {
            throw size.error("expected either a size or a style, not both")
        }
        let styled = try map["style"].map { UIFont.preferredFont(forTextStyle: try $0.choice(UIFont.TextStyle.named)) }
        var font = (styled ?? .systemFont(ofSize: UIFont.labelFontSize)).font
        try map.read("size", into: &font.size) { try $0.limited($0.positive(), to: Limits.fontSize, "pt for a font") }
        try map.read("family", into: &font.face) { try $0.typeface() }
        try map.read("weight", into: &font.face.weight) { try $0.choice(UIFont.Weight.named).openType }
        return UIFont(font, scaling: styled?.scaling)
    }

    private func typeface() throws -> Typeface {
        let name = try text("the name of a font")
        switch Name(name) {
        case "system": return Typeface()
        case "monospaced": return Typeface(family: .monospaced)
        case "serif": return Typeface(family: .serif)
        default:
            if let face = Typeface.named(name) { return face }
            let search = name.lowercased().prefix { $0.isASCII && $0.isLetter }
            throw error(
                "the font \(name.quoted) is not installed; put its files in ~/.local/share/fonts, or find its package with "
                    + "`apt-cache search fonts \(search)` and install that with `sudo apt-get install`")
        }
    }
}
