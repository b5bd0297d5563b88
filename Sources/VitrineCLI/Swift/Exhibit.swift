import Foundation
import UIKit
import VitrineFiles

/// Something in a compiled program that could be drawn.
struct Exhibit: Codable, Equatable {
    enum Kind: Codable {
        case preview, layout, controller
    }

    let kind: Kind
    /// Its place among the program's previews, or among its classes.
    let index: Int
    let name: String?
    let file: String
    let line: Int

    /// Those of the program that this is running in.
    static var all: [Exhibit] {
        let (previews, classes) = ObjectRuntime.reading { ($0.previews, $0.classes) }
        return previews.enumerated().map {
            Exhibit(kind: .preview, index: $0, name: $1.name, file: $1.file, line: $1.line)
        }
            + classes.enumerated().compactMap { index, entry in
                let kind: Kind? =
                    entry.type is UICollectionViewLayout.Type
                    ? .layout : entry.type is UIViewController.Type ? .controller : nil
                return kind.map {
                    Exhibit(kind: $0, index: index, name: entry.names[0], file: entry.file, line: entry.line)
                }
            }
    }

    /// What its pictures' names add to that of its file: nothing, if the file has no other of its sort.
    func suffix(among all: [Exhibit]) -> String {
        let peers = all.filter { $0.file == file && ($0.kind == .preview) == (kind == .preview) }
        guard peers.count > 1, let position = peers.firstIndex(of: self) else { return "" }
        let isUnique = !label.isEmpty && peers.count { $0.label.lowercased() == label.lowercased() } == 1
        return "-" + (isUnique ? label : label + (label.isEmpty ? "" : "-") + "\(position + 1)")
    }

    private var label: String { (name ?? "").asPartOfFileName }
}
