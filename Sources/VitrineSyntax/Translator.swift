import Foundation
import VitrineFiles
import VitrineProject

/// Turns the main module of an app into plain Swift.
struct Translator {
    struct Result {
        /// The contents of each file to write, by its path.
        var files: [String: [UInt8]] = [:]
        var warnings: [String] = []
        /// The names of the module's views, controllers and layouts.
        var drawnClasses: Set<String> = []

        /// A file that has not changed is left alone, so that it is not compiled again.
        ///
        /// - Returns: The paths that were written.
        @discardableResult func write() throws -> [String] {
            let changed = files.filter { FileManager.default.contents(atPath: $0.key) != Data($0.value) }
            for (path, bytes) in changed { try Files.write(Data(bytes), to: path) }
            return Array(changed.keys)
        }
    }

    private let app: App
    private let imports: Imports

    init(_ app: App) {
        self.app = app
        imports = Imports(of: app)
    }

    /// A file that cannot be read has an empty summary. Translating it says what is wrong.
    func summaries() -> [SourceSummary] {
        app.main.sources.map { source in
            (try? read(source, of: app.main))?.summary(knownAs: source.path) ?? SourceSummary(path: source.path)
        }
    }

    func translate(to output: TranslationOutput) throws -> Result {
        var built: [(copy: String, file: SourceFile)] = []
        for source in app.main.sources {
            guard let copy = output.copies[source.path] else { continue }
            let file = try read(source, of: app.main)
            if source.isOptional, file.startsOrTestsTheApp { continue }
            try file.prepareForTranslation()
            built.append((copy, file))
        }
        let imported = try importedFiles(
            for: built.map(\.file), platformSources: output.platformSources, platformCache: output.platformCache)
        var result = translate(built, against: imported, to: output)
        for copy in output.copies.values where result.files[copy] == nil { result.files[copy] = [] }
        return result
    }

    func translate(
        _ built: [(copy: String, file: SourceFile)], against imported: [SourceFile], to output: TranslationOutput
    ) -> Result {
        let files = built.map(\.file)
        let module = Module(
            files: files, imported: imported, imports: imports, assetCatalogs: app.main.assetCatalogs, output: output)
        module.translate()

        var result = Result(warnings: files.flatMap(\.warnings))
        let copies = built.concurrentMap(stackBytes: TranslatorCommand.stackBytes) { ($0.copy, $0.file.translation()) }
        for (copy, bytes) in copies { result.files[copy] = bytes }
        result.files[output.supportPath] = Array(SupportFile(module: module).text.utf8)
        for type in module.index.types where type.kind == .class && type.declaration?.file.isImported == false {
            let isDrawn = ["UIResponder", "UICollectionViewLayout", "CALayer"].contains {
                module.index.inherits(type, from: $0)
            }
            if isDrawn {
                result.drawnClasses.formUnion([type.name] + type.name.split(separator: ".").suffix(1).map(String.init))
            }
        }
        return result
    }

    func read(_ module: App.Module) throws -> [SourceFile] {
        try module.sources.concurrentMap(stackBytes: TranslatorCommand.stackBytes) { try read($0, of: module) }
    }

    private func read(_ source: App.Source, of module: App.Module) throws -> SourceFile {
        try SourceFile(
            path: source.path, copy: source.abridgedCopy, isImported: module.name != app.main.name,
            conditions: ConditionReader(stubs: imports.stubs, isThirdParty: module.isThirdParty))
    }

    /// The sources of the app's other modules, after as much of the platform as any of the code refers to.
    func importedFiles(
        for files: [SourceFile], moreWords: Set<String> = [], platformSources: String, platformCache: String
    ) throws -> [SourceFile] {
        let libraries = try app.libraries.flatMap(read)
        for file in libraries { try file.checkNesting() }
        let implied = ["NSObjectProtocol"] + (app.main.assetCatalogs.isEmpty ? [] : ["UIColor", "UIImage"])
        let words = (files + libraries).concurrentMap { $0.words }.reduce(into: moreWords.union(implied)) {
            $0.formUnion($1)
        }
        return try PlatformInterface(of: platformSources, keptIn: platformCache).files(for: words) + libraries
    }
}
