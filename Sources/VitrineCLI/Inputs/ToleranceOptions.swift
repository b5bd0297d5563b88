import Foundation
import VitrineScenes
import VitrineSnapshots

extension SnapshotTolerance {
    private static let channelOption: Option = Option(
        "--channel-tolerance", value: "N", "A difference of up to N out of 255 does not count.")
    private static let perceptualOption: Option = Option(
        "--perceptual", value: "ΔE", "A CIE94 colour difference of up to ΔE does not count.")
    private static let pixelsOption: Option = Option(
        "--max-pixels", value: "N|N%", "So many pixels, or that share of them, may differ.")
    private static let ignoreOption: Option = Option(
        "--ignore", value: "WHAT",
        "Leave out KIND, KIND:SECTION,ITEM or a rectangle X,Y,W,H in points. It may be repeated.")

    static let options: [Option] = [channelOption, perceptualOption, pixelsOption, ignoreOption]

    init(_ arguments: Arguments) throws {
        self.init()
        channel =
            try arguments.parse(Self.channelOption) { value in
                Int(try value.number("a whole number from 0 to 255") { (0...255).contains($0) && $0 == $0.rounded() })
            } ?? 0
        perceptual = try arguments.parse(Self.perceptualOption) { Double(try $0.length()) } ?? 0
        if let text = arguments[Self.pixelsOption], text.hasSuffix("%") {
            share = try arguments.parse(String(text.dropLast()), of: Self.pixelsOption) { value in
                Double(try value.number("a percentage from 0 to 100") { (0...100).contains($0) }) / 100
            }
        } else {
            pixels = try arguments.parse(Self.pixelsOption) { try $0.count() } ?? 0
        }
        ignored = try arguments.all(Self.ignoreOption).map { text in
            if let colon = text.lastIndex(of: ":") {
                let place = String(text[colon...].dropFirst())
                let indexPath = try arguments.parse(list: place, of: Self.ignoreOption) { try $0.indexPath() }
                return .element(kind: String(text[..<colon]), at: indexPath)
            }
            guard text.contains(",") else { return .element(kind: text) }
            return .rect(try arguments.parse(list: text, of: Self.ignoreOption) { try $0.rect() })
        }
    }
}
