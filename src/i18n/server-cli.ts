import type { Wording } from "./language.ts";

const en = {
  data: (folder: string): string => `the data folder (default: ${folder})`,
  serve: {
    summary: "run a live table for the GM and the players' phones",
    description: "Serves the GM's screen and the players' phones, and keeps every table on disk. Stop it with Ctrl+C.",
    host: "the address to listen on; 127.0.0.1 keeps it to this machine (default: every IPv4 interface)",
    port: (port: number): string => `the port; 0 picks a free one (default: ${port})`,
    badPort: "A port is a whole number from 0 to 65535.",
    badHost: "Give an address, such as 127.0.0.1.",
    publicUrl: "where players reach the server behind a proxy, such as https://example.org/table/",
    noOpen: "do not open the browser",
    newHostKey: "replace the host key, if the GM's link has leaked",
    gmLink: "The GM’s link, to keep to yourself:",
    phones: "Phones reach this server at:",
    invite: "Players join by scanning the QR code on the GM’s screen.",
    localOnly: "Only this machine can connect: the server is on no network that phones could reach.",
    kept: (folder: string): string => `Tables are kept in ${folder}. Stop with Ctrl+C.`,
    fault: (detail: string): string => `Server fault: ${detail}`,
  },
  tables: {
    summary: "list the tables of a data folder",
    description: "Lists the tables of a data folder, the last played first. A server may be running.",
    none: "There are no tables yet.",
    archived: "archived",
  },
  export: {
    summary: "write a table's campaign file, or its log",
    description:
      "Writes a whole campaign as JSON, which `restore` reads, or its log as Markdown or CSV. A server may be running.",
    table: "the table's id or name, as `tables` lists them",
    format: "json for the campaign; md or csv for the log (default: as --output ends, or else json)",
    seat: "a player character's id: the log then holds only what players may see",
    output: "a new file to write (default: standard output)",
    unknownTable: (table: string): string => `There is no table “${table}”: \`action-points tables\` lists them.`,
    ambiguous: (name: string, ids: string): string => `Several tables are named “${name}”: give one of ${ids}.`,
    unknownSeat: (seat: string, seats: string): string => `This table has no seat “${seat}”. Its seats are: ${seats}.`,
    secretCampaign: "A campaign file holds the GM’s secrets: for a player, choose --format md or --format csv.",
    notJson: "With --json, a Markdown or CSV log needs --output.",
    written: (file: string): string => `Wrote ${file}.`,
  },
  restore: {
    summary: "make a new table from a campaign file",
    description: "Makes a new table from a campaign file, and prints its GM's link. A server may be running.",
    file: "a campaign file, from `export` or from the GM's screen",
    restored: (name: string): string => `“${name}” is restored. Its GM’s link, which works while the server runs:`,
  },
};

const fr: typeof en = {
  data: (folder) => `le dossier de données (par défaut : ${folder})`,
  serve: {
    summary: "ouvrir une table en direct pour le MD et les téléphones des joueurs",
    description:
      "Sert l’écran du MD et les téléphones des joueurs, et garde chaque table sur le disque. Ctrl+C l’arrête.",
    host: "l’adresse d’écoute ; 127.0.0.1 le réserve à cette machine (par défaut : toutes les interfaces IPv4)",
    port: (port) => `le port ; 0 en choisit un libre (par défaut : ${port})`,
    badPort: "Un port est un nombre entier de 0 à 65535.",
    badHost: "Donnez une adresse, par exemple 127.0.0.1.",
    publicUrl: "l’adresse du serveur pour les joueurs, derrière un proxy, par exemple https://example.org/table/",
    noOpen: "ne pas ouvrir le navigateur",
    newHostKey: "remplacer la clé de l’hôte, si le lien du MD a fuité",
    gmLink: "Le lien du MD, à garder pour vous :",
    phones: "Les téléphones joignent ce serveur à l’adresse :",
    invite: "Les joueurs rejoignent la table en scannant le code QR sur l’écran du MD.",
    localOnly: "Seule cette machine peut se connecter : le serveur n’est sur aucun réseau accessible aux téléphones.",
    kept: (folder) => `Les tables sont gardées dans ${folder}. Ctrl+C arrête le serveur.`,
    fault: (detail) => `Erreur du serveur : ${detail}`,
  },
  tables: {
    summary: "lister les tables d’un dossier de données",
    description:
      "Liste les tables d’un dossier de données, la dernière jouée en tête. Le serveur peut rester en marche.",
    none: "Il n’y a pas encore de table.",
    archived: "archivée",
  },
  export: {
    summary: "écrire la campagne d’une table, ou son journal",
    description:
      "Écrit toute une campagne en JSON, que `restore` relit, ou son journal en Markdown ou en CSV. Le serveur peut rester en marche.",
    table: "l’identifiant ou le nom de la table, comme `tables` les donne",
    format: "json pour la campagne ; md ou csv pour le journal (par défaut : l’extension de --output, sinon json)",
    seat: "l’identifiant d’un PJ : le journal ne contient alors que ce que les joueurs peuvent voir",
    output: "un nouveau fichier à écrire (par défaut : la sortie standard)",
    unknownTable: (table) => `Il n’y a pas de table « ${table} » : \`action-points tables\` en donne la liste.`,
    ambiguous: (name, ids) => `Plusieurs tables s’appellent « ${name} » : choisissez parmi ${ids}.`,
    unknownSeat: (seat, seats) => `Cette table n’a pas de place « ${seat} ». Ses places sont : ${seats}.`,
    secretCampaign: "Une campagne contient les secrets du MD : pour un joueur, choisissez --format md ou --format csv.",
    notJson: "Avec --json, un journal en Markdown ou en CSV demande --output.",
    written: (file) => `${file} est écrit.`,
  },
  restore: {
    summary: "créer une table à partir d’un fichier de campagne",
    description:
      "Crée une table à partir d’un fichier de campagne, et affiche le lien de son MD. Le serveur peut rester en marche.",
    file: "un fichier de campagne, issu de `export` ou de l’écran du MD",
    restored: (name) => `« ${name} » est restaurée. Le lien de son MD, valable quand le serveur est en marche :`,
  },
};

export const serverCliWording: Wording<typeof en> = { en, fr };
