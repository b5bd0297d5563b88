/// A colour as an asset catalog spells it.
struct AssetColor: Decodable {
    private enum CodingKeys: String, CodingKey {
        case components, reference
        case space = "color-space"
    }

    /// `0.500` is a share, and `128` and `0x80` are out of 255. Older catalogs have plain numbers.
    private struct Component: Decodable {
        let share: CGFloat?
        /// An alpha of `1` is whole, not one 255th.
        let number: CGFloat?

        init(from decoder: any Decoder) throws {
            guard let text = try? String(from: decoder).replacing(",", with: ".") else {
                number = try CGFloat(Double(from: decoder))
                share = number
                return
            }
            number = Double(text).map { CGFloat($0) }
            share = number.map { text.contains(".") ? $0 : $0 / 255 }
        }
    }

    private let components: [String: Component]?
    private let reference: String?
    private let space: String?

    var color: UIColor? {
        if let reference { return UIColor.named.first { $0.name + "Color" == reference }?.value }
        let alpha = components?["alpha"]?.number ?? 1
        if let white = components?["white"]?.share { return UIColor(white: white, alpha: alpha) }
        guard let red = components?["red"]?.share, let green = components?["green"]?.share,
            let blue = components?["blue"]?.share
        else { return nil }
        return space == "display-p3"
            ? UIColor(displayP3Red: red, green: green, blue: blue, alpha: alpha)
            : UIColor(red: red, green: green, blue: blue, alpha: alpha)
    }
}
