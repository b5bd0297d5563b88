import UIKit
import VitrineFiles
import VitrineNib
import VitrineProject

/// A view, with as much of its size as its nib decides.
@MainActor package struct ViewDesign {
    /// A collection view's cell that was designed narrower than this is a tile of a grid, and not a row.
    private static let leastRowWidth: CGFloat = 280
    private static let prototypeTags: Set<String> = ["collectionReusableView", "collectionViewCell", "tableViewCell"]

    let view: UIView
    /// Nil for the list's.
    var width: CGFloat?
    /// Nil if the view sizes itself.
    var height: CGFloat?

    package init(view: UIView) { self.view = view }

    /// - Parameter nibPath: The nib that has the class. If nil, the app's resources are searched for one.
    package init(of type: UIView.Type, nibPath: String?) {
        guard let (document, element) = Self.element(ofClass: "\(type)", in: nibPath) else {
            self.init(view: type.makeAsAListWould())
            return
        }
        let settings = NibFile.StandaloneSettings(itemCounts: nil, hasCode: true, isAsDesigned: false)
        let file = NibFile(document, resources: Resources(bundle: nil), preview: settings)
        let screenWidth = Screen.current.size.width
        self.init(view: file.makeView(element, width: screenWidth, screenWidth: screenWidth) ?? UIView())
        guard let saved = element.rect("frame")?.size, saved.hasArea else { return }
        if view is UICollectionViewCell, saved.width < Self.leastRowWidth { width = saved.width }
        if width != nil || !element.fixesHeight && element["style"] == nil { height = saved.height }
    }

    private static func element(ofClass name: String, in nibPath: String?) -> (NibDocument, NibElement)? {
        let all = nibPath.map { [$0] } ?? Resources(bundle: nil).files.flatMap(ResourceFiles.nibs)
        for path in all.filter({ Files.stem(of: $0) == name }) + all {
            // Looking for the name takes far less time than parsing every storyboard of an app.
            guard let data = try? Files.read(path), Data(data.inUTF8).range(of: Data(name.utf8)) != nil,
                let document = try? NibDocument(data, path: path)
            else { continue }
            let prototypes = document.root.descendants.filter { prototypeTags.contains($0.tag) }
            let views = document.screens.filter { $0.scene == nil }.map(\.view) + prototypes
            if let element = views.first(where: { $0.customClass == name }) { return (document, element) }
        }
        return nil
    }
}
