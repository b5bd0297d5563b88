import Foundation

extension BinaryFloatingPoint {
    /// The number to at most `places` decimals, with no trailing zeros and no minus zero, in any locale.
    package func decimals(_ places: Int = 3) -> String {
        let unit = (0..<places).reduce(1) { unit, _ in unit * 10 }
        guard let scaled = Int(exactly: (Double(self) * Double(unit)).rounded()), scaled != .min else {
            return "\(Double(self))"
        }
        let (whole, fraction) = abs(scaled).quotientAndRemainder(dividingBy: unit)
        let head = (scaled < 0 ? "-" : "") + String(whole)
        guard fraction > 0 else { return head }
        var digits = String(unit + fraction).dropFirst()
        while digits.last == "0" { digits.removeLast() }
        return head + "." + digits
    }
}

extension Int {
    /// The number with commas between thousands, for messages.
    package var grouped: String {
        guard magnitude >= 1000 else { return String(self) }
        return (self / 1000).grouped + "," + String(1000 + magnitude % 1000).dropFirst()
    }
}

extension CGSize {
    package var spelled: String { "\(width.decimals()) × \(height.decimals())" }
}
