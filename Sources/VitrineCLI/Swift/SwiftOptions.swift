import Foundation
import VitrineFiles
import VitrineScenes

/// The options that say what to draw of a Swift input, and with what.
struct SwiftOptions {
    static let className: Option = Option(
        "--class", value: "NAME", "Swift: draw this layout or controller, or several with commas between them.")
    static let items: Option = Option(
        "--items", value: "N", "Give a layout (30 by default) or a storyboard N items, or sections of N,N,…")
    static let scene: Option = Option(
        "--scene", value: "FILE", "Swift: give a layout the sections and cells of this scene.")
    static let resources: Option = Option(
        "--resources", value: "DIR", "Swift: also look there for assets, fonts and strings. It may be repeated.")
    private static let timeLimit: Option = Option(
        "--time-limit", value: "SECONDS", "Swift: stop a picture that takes longer than this (20 by default).")
    static let all: [Option] = [className, items, scene, resources, timeLimit]

    let classNames: [String]
    let itemCounts: [Int]?
    let scenePath: String?
    let timeLimit: TimeInterval

    init(_ arguments: Arguments) throws {
        classNames = arguments.all(Self.className).flatMap { $0.split(separator: ",") }.map(String.init)
        itemCounts = try arguments[Self.items]?.split(separator: ",", omittingEmptySubsequences: false).map { text in
            try arguments.parse(String(text), of: Self.items) { try $0.count() }
        }
        scenePath = arguments[Self.scene]
        timeLimit =
            try arguments.parse(Self.timeLimit) {
                Double(try $0.number("a number of seconds from 1 to 86400") { (1...86_400).contains($0) })
            } ?? 20
        guard itemCounts == nil || scenePath == nil else {
            throw arguments.usage("expected --items or --scene, but not both")
        }
    }

    /// What a bare layout is to lay out. `name` is for messages about placeholders.
    @MainActor func scene(named name: String) throws -> Scene {
        if let scenePath { return try Scene(contentsOf: scenePath) }
        let sections = (itemCounts ?? [30]).map { "{items: \($0)}" }.joined(separator: ", ")
        return try Scene(Data("sections: [\(sections)]".utf8), name: name)
    }
}
