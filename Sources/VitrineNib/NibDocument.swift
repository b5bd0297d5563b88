import Foundation
import VitrineFiles
import VitrineGeometry

/// A storyboard or a xib for iOS that has been read and checked.
package final class NibDocument: Sendable {
    /// A storyboard's controller, and the objects that are made with it.
    package struct Scene: Sendable {
        package let controller: NibElement
        package let objects: [NibElement]
    }

    /// The file's path, as messages give it.
    package let path: String
    package let root: NibElement
    /// A storyboard's scenes. A xib has none.
    package let scenes: [Scene]
    package let screens: [Screen]
    /// The views and guides that some constraint names.
    package let constrainedIDs: Set<String>
    /// The elements that name a class of the app's.
    package let customElements: [NibElement]
    /// For each of the controllers' own layout guides, whether it is the top one.
    package let legacyGuides: [String: Bool]
    let entrances: [String: (Scene, NibElement)]
    private let scenesByID: [String?: Scene]

    package convenience init(contentsOf path: String) throws(VitrineError) {
        guard !Files.isFolder(path) else { throw Self.compiled(path) }
        try self.init(Files.read(path), path: path)
    }

    package init(_ data: Data, path: String) throws(VitrineError) {
        self.path = path
        if ["NIBArchive", "bplist"].contains(where: { data.starts(with: $0.utf8) }) { throw Self.compiled(path) }
        let text = data.inUTF8
        do { root = try XMLReader.root(of: text, named: path) } catch {
            throw Self.otherCause(in: text, path: path) ?? error
        }
        scenes = root.list("scenes").compactMap { scene in
            let objects = scene.list("objects")
            let controller =
                objects.first { $0["sceneMemberID"] == "viewController" }
                ?? objects.first { $0.tag.hasSuffix("Controller") }
            return controller.map { controller in
                Scene(controller: controller, objects: objects.filter { $0.id != controller.id })
            }
        }
        screens = Self.screens(of: scenes, and: root.list("objects"))
        entrances = Self.entrances(to: scenes)
        scenesByID = Dictionary(scenes.map { ($0.controller.id, $0) }) { first, _ in first }
        let elements = root.descendants
        customElements = elements.filter { $0.customClass != nil }
        constrainedIDs = Set(
            elements.filter { $0.tag == "constraint" }.flatMap {
                [$0["firstItem"], $0["secondItem"]].compactMap { $0 }
            })
        legacyGuides = Dictionary(
            scenes.flatMap { $0.controller.list("layoutGuides") }.map { ($0.id ?? "", $0["type"] == "top") }
        ) { $1 }
        try checkPlatform()
        try root.checkValues(in: path)
    }

    /// A xib's top-level objects.
    package var objects: [NibElement] { root.list("objects") }

    package func scene(withID id: String?) -> Scene? { scenesByID[id] }

    /// The file's own record of an `image`, a `namedColor` or a `systemColor`.
    package func resource(_ tag: String, named name: String) -> NibElement? {
        root.list("resources").first { $0.tag == tag && $0["name"] == name }
    }

    private func checkPlatform() throws(VitrineError) {
        guard root.tag != "archive" else {
            throw VitrineError("\(path): it is in the format of Xcode 4; open it in a later Xcode and save it")
        }
        guard root.tag == "document", let runtime = root["targetRuntime"] else {
            throw VitrineError(
                "\(path):\(root.line): expected a storyboard or a xib, but found XML that starts with <\(root.tag)>")
        }
        guard !runtime.hasPrefix("iOS") else { return }
        let platform = [("MacOSX", "macOS"), ("watch", "watchOS"), ("AppleTV", "tvOS")].first {
            runtime.hasPrefix($0.0)
        }?.1
        throw VitrineError("\(path): it is for \(platform ?? runtime.quoted), and only those for iOS can be drawn")
    }

    private static func compiled(_ path: String) -> VitrineError {
        VitrineError("\(path): it is a compiled nib; give the .xib or .storyboard that it was compiled from")
    }

    /// A plainer reason for broken XML than the parser's, such as a merge conflict, if there is one.
    private static func otherCause(in data: [UInt8], path: String) -> VitrineError? {
        let lines = data.split(separator: 0x0A, omittingEmptySubsequences: false)
        if let marker = lines.firstIndex(where: { $0.starts(with: "<<<<<<<".utf8) || $0.starts(with: ">>>>>>>".utf8) })
        {
            return VitrineError("\(path):\(marker + 1): this is a merge conflict marker; resolve the conflict first")
        }
        if data.starts(with: "version https://git-lfs".utf8) {
            return VitrineError("\(path): it is a Git LFS pointer; run `git lfs pull`")
        }
        return data.allSatisfy({ $0 <= 0x20 }) ? VitrineError("\(path): the file is empty") : nil
    }
}
