import SwiftSyntax
import VitrineProject

/// Writes the code that makes an app's own values out of sample data, and hands them to its cells.
///
/// Each piece is one line, in the file of the type that it is for. A piece that does not compile is simply dropped.
struct SampleWriter {
    struct Piece {
        let owner: AppDeclaration
        let code: String
    }

    /// A function with a name that starts so is registered when its module is loaded.
    static let functionPrefix: String = "_registerSample"

    /// A value whose parts are nested deeper than this is seldom plain data.
    private static let depthLimit: Int = 4
    private static let choiceLimit: Int = 3
    private static let standardLabels: Set<String> = ["frame", "reuseIdentifier", "style"]
    private static let verbs: [String] = [
        "config", "bind", "populate", "fill", "render", "display", "setup", "update", "set", "apply", "show", "load",
    ]

    private(set) var pieces: [Piece] = []
    private let table: TypeTable
    private var covered: Set<ObjectIdentifier> = []

    init(table: TypeTable) { self.table = table }

    mutating func cover(_ type: AppDeclaration, as subject: DeclaredClass) {
        guard !subject.isGeneric else { return }
        let lineage = table.lineage(of: type).own
        let own = lineage.lazy.map(initializers).first { !$0.isEmpty } ?? []
        let isStandard =
            subject.kind != .screen
            && own.contains { Self.standardLabels.contains($0.first?.label ?? "") && $0.count <= 2 }
        if subject.nib == nil, !own.isEmpty, !isStandard { addMakers(of: type, depth: 0) }
        guard subject.kind == .cell || subject.kind == .view else { return }
        if Self.showsOwnContent(lineage.flatMap(table.members)) {
            add("_Samples.add(showingOwnContent: \(type.qualifiedName).self)", to: type)
        }
        let members = lineage.flatMap(table.members).filter { !$0.isPrivate && !$0.isStatic }
        for (call, parameters) in (configuringMethods(among: members) + modelProperties(among: members)).prefix(
            Self.choiceLimit)
        {
            add("_Samples.add(configuring: \(type.qualifiedName).self) { view, samples in try view.\(call) }", to: type)
            cover(parameters, of: type, depth: 1)
        }
    }

    // MARK: Configuring a view

    private static func showsOwnContent(_ members: [AppDeclaration]) -> Bool {
        let words = Set(members.flatMap { References(in: $0.syntax, conditions: $0.file.conditions).words })
        return !words.isDisjoint(with: ["addSubview", "contentConfiguration"])
            && words.isDisjoint(with: ["UIListContentConfiguration", "defaultContentConfiguration", "textLabel"])
    }

    private func configuringMethods(among members: [AppDeclaration]) -> [(String, [SampleParameter])] {
        let functions = members.compactMap(\.function).filter {
            !$0.parameters.isEmpty && !$0.isAsync && $0.genericParameterClause == nil
                && !$0.attributes.has("IBAction", "objc")
        }
        return Self.verbs.flatMap { verb in functions.filter { Self.verb(of: $0) == verb } }.compactMap { function in
            let parameters = SampleParameter.required(in: function.signature.parameterClause)
            // A method that takes only switches or UIKit's objects sets a state, and shows no data.
            guard parameters.contains(where: \.carriesData) else { return nil }
            return ("\(function.name.text)(\(SampleParameter.arguments(parameters)))", parameters)
        }
    }

    private static func verb(of function: FunctionDeclSyntax) -> String? {
        verbs.first(where: function.name.text.lowercased().hasPrefix)
    }

    /// The properties that hold one of the app's own types, and that do something when they are set.
    private func modelProperties(among members: [AppDeclaration]) -> [(String, [SampleParameter])] {
        members.compactMap { member in
            guard let binding = member.variable?.bindings.first, let type = binding.typeAnnotation?.type,
                let name = member.names.first, !member.modifiers.has("weak"), !member.attributes.has("IBOutlet"),
                binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)?.contains(where: {
                    $0.accessorSpecifier.text == "didSet"
                }) == true,
                case let parameter = SampleParameter(label: nil, name: name, type: type),
                parameter.typeNames.contains(where: {
                    table.type(named: $0, from: member).map { !$0.syntax.is(EnumDeclSyntax.self) } ?? false
                })
            else { return nil }
            return ("`\(name)` = \(parameter.value)", [parameter])
        }
    }

    // MARK: Making values

    private mutating func cover(_ parameters: [SampleParameter], of user: AppDeclaration, depth: Int) {
        guard depth <= Self.depthLimit else { return }
        for name in parameters.flatMap(\.typeNames) {
            // A member stands for the inside of the type, from where its nested types are seen.
            if let type = table.type(named: name, from: user.members.first ?? user) {
                addMakers(of: type, depth: depth)
            }
        }
    }

    private mutating func addMakers(of type: AppDeclaration, depth: Int) {
        guard !type.isGeneric, covered.insert(ObjectIdentifier(type)).inserted else { return }
        let name = type.qualifiedName
        if let aliased = type.syntax.as(TypeAliasDeclSyntax.self)?.initializer.value {
            return cover([SampleParameter(label: nil, name: "", type: aliased)], of: type, depth: depth)
        }
        if type.syntax.is(ProtocolDeclSyntax.self) {
            for adopter in adopters(of: type).prefix(Self.choiceLimit) {
                add("_Samples.add((any \(name)).self) { try $0.value() as \(adopter.qualifiedName) }", to: adopter)
                addMakers(of: adopter, depth: depth)
            }
            return
        }
        for (suffix, parameters) in ways(toMake: type).prefix(Self.choiceLimit) {
            let arguments = suffix.isEmpty || !parameters.isEmpty ? "(\(SampleParameter.arguments(parameters)))" : ""
            add("_Samples.add(\(name).self) { samples in try \(name)\(suffix)\(arguments) }", to: type)
            cover(parameters, of: type, depth: depth + 1)
        }
    }

    private func adopters(of adopted: AppDeclaration) -> [AppDeclaration] {
        table.types(inheriting: adopted.names.first ?? "").filter { type in
            type.group != nil && !type.syntax.is(ProtocolDeclSyntax.self) && !type.isGeneric
                && type.module.sees(adopted.module)
        }
    }

    /// Each way is a case's name after a full stop, or nothing for an initialiser, with the parameters.
    private func ways(toMake type: AppDeclaration) -> [(String, [SampleParameter])] {
        if type.syntax.is(EnumDeclSyntax.self) {
            let cases = type.members.compactMap { $0.syntax.as(EnumCaseDeclSyntax.self) }.flatMap(\.elements)
            return cases.prefix(1).map { element in
                let parameters = (element.parameterClause?.parameters ?? []).map {
                    SampleParameter(
                        label: $0.firstName?.text, name: ($0.firstName ?? element.name).plainText, type: $0.type)
                }
                return ("." + element.name.text, parameters)
            }
        }
        // A managed object's properties give sample data by themselves.
        if table.lineage(of: type).base == "NSManagedObject" { return [("", [])] }
        var lists = table.lineage(of: type).own.lazy.map(initializers).first { !$0.isEmpty } ?? []
        if !type.members.contains(where: { $0.syntax.is(InitializerDeclSyntax.self) }) {
            lists.append(type.syntax.is(StructDeclSyntax.self) ? memberwiseParameters(of: type) : [])
        }
        return lists.sorted { $0.count > $1.count }.map { ("", $0) }
    }

    private func initializers(of type: AppDeclaration) -> [[SampleParameter]] {
        table.members(of: type).filter { !$0.attributes.isUnavailable && !$0.isGeneric }
            .compactMap { $0.syntax.as(InitializerDeclSyntax.self)?.signature }
            .filter { $0.effectSpecifiers?.asyncSpecifier == nil }.map {
                SampleParameter.required(in: $0.parameterClause)
            }
            .filter { !$0.contains { $0.typeNames.contains { $0 == "NSCoder" || $0 == "Decoder" } } }
    }

    private func memberwiseParameters(of type: AppDeclaration) -> [SampleParameter] {
        type.members.filter(\.isStoredProperty).compactMap(\.variable).flatMap(\.bindings).compactMap { binding in
            guard binding.initializer == nil, let type = binding.typeAnnotation?.type else { return nil }
            return binding.pattern.boundNames.first.map { SampleParameter(label: $0, name: $0, type: type) }
        }
    }

    private mutating func add(_ statement: String, to type: AppDeclaration) {
        let function =
            "@MainActor fileprivate static func \(Self.functionPrefix)\(pieces.count(where: { $0.owner === type }))"
        let name = type.qualifiedName.replacing(".", with: "_")
        pieces.append(
            Piece(owner: type, code: "extension \(type.qualifiedName) { \(function)_\(name)() { \(statement) } }"))
    }
}
